#pragma once

#include "gamecore/play/event.h"
#include "widgets/paint/mines/faces.h"
#include "widgets/paint/theme.h"

#include <span>

namespace puzzlebox::mines {

/// Paints the cells that the clip shows. Sharpest where a cell is a whole number of device pixels.
void paintMines(QPainter& painter, const Faces& faces, const QRectF& board, const Theme& theme);

void paintMinesPuzzle(QPainter& painter, const MinesGame& game, const QRectF& board, const Theme& theme,
                      bool withSolution);

/// The pointer at the end of a log, the way that it came in the last moments, and where it clicked.
void paintPointerPath(QPainter& painter, std::span<const Event> events, Size size, const QRectF& board,
                      const Theme& theme);

} // namespace puzzlebox::mines
