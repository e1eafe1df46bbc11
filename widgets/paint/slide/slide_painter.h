#pragma once

#include "gamecore/slide/game/slide_game.h"
#include "widgets/paint/slide/whole_picture.h"
#include "widgets/paint/theme.h"

#include <QImage>

class QPainter;

namespace puzzlebox::slide {

/// Finished tiles, cut from the solved picture.
struct TileSheet {
    TileStyle style;
    QImage picture;
    QImage tiles;
    bool numbersForced = false; ///< The style asks for none, but some tiles look alike.
};

/// Slow for a large board. Any thread may call it.
TileSheet cutTiles(const TileStyle& style);

void paintTile(QPainter& painter, const TileSheet& sheet, int tile, const QRectF& cell);
/// The picture with no cuts, which is how a solved board looks.
void paintWholePicture(QPainter& painter, const QImage& picture, const QRectF& board);
/// The mark on a tile that is not home.
void paintStrayMark(QPainter& painter, const QRectF& cell, const Theme& theme);

void paintSlidePuzzle(QPainter& painter, const SlideGame& game, const QRectF& board, const Theme& theme,
                      bool withSolution);

} // namespace puzzlebox::slide
