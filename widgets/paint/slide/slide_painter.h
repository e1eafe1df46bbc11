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

/// On the tile to move next: a ring, and an arrow along `way`, which is one cell long.
void paintNextStep(QPainter& painter, const QRectF& cell, QPointF way);
/// On the tile that a lesson is about: a solid ring.
void paintLessonTile(QPainter& painter, const QRectF& cell);
/// On the cell that it is heading for: a dashed ring and a target.
void paintLessonTarget(QPainter& painter, const QRectF& cell);

} // namespace puzzlebox::slide
