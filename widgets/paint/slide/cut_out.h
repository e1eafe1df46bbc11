#pragma once

#include "gamecore/slide/solver/steps.h"
#include "widgets/paint/slide/paper_picture.h"

/// A sliding puzzle to cut out of paper. Rooms are in millimetres.
namespace puzzlebox::slide {

/// The side of a tile, where the picture and its tray share the room.
double paperTileSide(Size size, QSizeF room);

/// The whole picture with its cutting lines, and a tray that shows where each tile starts.
void paintCutOut(QPainter& painter, const Board& start, const PaperPicture& picture, const QRectF& room);
/// The picture cut up and shuffled.
void paintShuffled(QPainter& painter, const Board& board, const PaperPicture& picture, const QRectF& room);
/// The starting order, and the tiles to slide from there.
void paintMoves(QPainter& painter, const Board& start, const Steps& steps, const QRectF& room);

} // namespace puzzlebox::slide
