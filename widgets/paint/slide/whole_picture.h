#pragma once

#include "gamecore/base/grid.h"

#include <QColor>
#include <QImage>
#include <cstdint>
#include <optional>

namespace puzzlebox::slide {

/// Which tiles share a colour: those of one row, or of one fringe, which is a row and a column together.
enum class Bands : std::uint8_t { None, Rows, Fringe };

/// All that decides how the tiles look.
struct TileStyle {
    QString picture;
    Size size;
    int side = 0; ///< In device pixels.
    bool numbers = true;
    Bands bands = Bands::None;
    /// What lies between the tiles. With one they are opaque, and several times quicker to paint.
    std::optional<QRgb> ground;

    friend bool operator==(const TileStyle&, const TileStyle&) = default;
};

/// The colour of the tile whose home is that cell. Each is a ground for the light theme's ink.
std::optional<QColor> bandColour(const TileStyle& style, int home);

struct WholePicture {
    QImage image;
    bool isNumbers = false; ///< As was asked, or in place of a photo that cannot be decoded.
};

/// The solved board's picture, cut to fit and never stretched. Any thread may call it.
WholePicture renderPicture(const TileStyle& style);

/// The largest part of the middle of `picture` that has the proportions of a board.
QRectF middlePart(QSizeF picture, Size board);

/// That part of a JPEG, with `side` pixels a cell. Null if it is damaged or huge. Any thread may call it.
QImage middleOfJpeg(const QByteArray& jpeg, Size board, int side);

} // namespace puzzlebox::slide
