#pragma once

#include "widgets/paint/mines/faces.h"

namespace puzzlebox::mines {

/// Paints the cells that the clip shows. Sharpest where a cell is a whole number of device pixels.
void paintMines(QPainter& painter, const Faces& faces, const QRectF& board, const Theme& theme);

void paintMinesPuzzle(QPainter& painter, const MinesGame& game, const QRectF& board, const Theme& theme,
                      bool withSolution);

} // namespace puzzlebox::mines
