#pragma once

#include "gamecore/base/worker.h"

#include <QImage>
#include <QWidget>

namespace puzzlebox {

struct Theme;

/// A kept picture of what does not move on a board, as far as the widget shows it and a little beyond.
/// After a zoom or a pan the last picture stands in, while a worker paints the next.
class StillLayer {
public:
    /// It owns all that it uses, and any thread may call it.
    using Paint = std::function<void(QPainter&, const QRectF& board)>;
    enum class Ground : std::uint8_t { Card, Clear };

    /// `makePaint` is asked for each picture.
    StillLayer(QWidget& widget, std::function<Paint()> makePaint, Ground ground = Ground::Card)
        : widget_(widget), makePaint_(std::move(makePaint)), ground_(ground) {}

    /// Fills the painter's clip.
    void paint(QPainter& painter, const QRectF& board);
    /// For another board: the next frame paints it, however long that takes.
    void clear();
    /// For a change that can wait a frame or two.
    void refresh();

private:
    struct Picture {
        QImage image;
        QRect place; ///< In device pixels, from the board's corner.
        QSizeF boardPixels;
    };

    void keep(Picture picture);
    std::function<Picture(const Job&)> jobFor(const QRect& place, QSizeF board) const;

    QWidget& widget_;
    std::function<Paint()> makePaint_;
    Ground ground_;
    Picture picture_;
    Picture overview_;             ///< The last that had the whole board, if any had.
    const Theme* theme_ = nullptr; ///< Null while there is no picture.
    bool isStale_ = false;
    Worker painter_{"still layer"};
};

} // namespace puzzlebox
