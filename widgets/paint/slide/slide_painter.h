#pragma once

#include "gamecore/slide/slide_game.h"
#include "widgets/paint/theme.h"

#include <QImage>

class QPainter;

namespace puzzlebox {

/// All that decides how the tiles look.
struct TileStyle {
    QString picture;
    Size size;
    int side = 0; ///< In device pixels.
    bool numbers = true;

    friend bool operator==(const TileStyle&, const TileStyle&) = default;
};

/// The whole picture, cut to fit `pixels` and never stretched.
QImage renderPicture(const QString& picture, QSize pixels);

/// Finished tiles, cut from the solved picture.
struct TileSheet {
    TileStyle style;
    QImage picture;
    QImage tiles;
};

/// Slow for a large board. Any thread may call it.
TileSheet cutTiles(const TileStyle& style);

void paintTile(QPainter& painter, const TileSheet& sheet, int tile, const QRectF& cell);
/// The picture with no cuts, which is how a solved board looks.
void paintWholePicture(QPainter& painter, const QImage& picture, const QRectF& board);
/// The mark on a tile that is not home.
void paintStrayMark(QPainter& painter, const QRectF& cell, const Theme& theme);

void paintSlidePuzzle(QPainter& painter, const Game& game, const QRectF& board, const Theme& theme,
                      bool withSolution);

} // namespace puzzlebox
