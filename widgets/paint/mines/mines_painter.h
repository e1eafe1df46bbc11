#pragma once

#include "gamecore/mines/coach/explanation.h"
#include "gamecore/play/event.h"
#include "widgets/paint/mines/faces.h"
#include "widgets/paint/theme.h"

#include <span>

namespace puzzlebox::mines {

/// Paints the cells that the clip shows. Sharpest where a cell is a whole number of device pixels.
void paintMines(QPainter& painter, const Faces& faces, const QRectF& board, const Theme& theme);

void paintMinesPuzzle(QPainter& painter, const MinesGame& game, const QRectF& board, const Theme& theme,
                      bool withSolution);

/// Lights the cells that an explanation speaks of, on a board that is already painted.
void paintExplanation(QPainter& painter, const Explanation& explanation, const Faces& faces,
                      const QRectF& board, const Theme& theme);

/// The pointer at the end of a log, the way that it came in the last moments, and where it clicked.
void paintPointerPath(QPainter& painter, std::span<const Event> events, Size size, const QRectF& board,
                      const Theme& theme);

} // namespace puzzlebox::mines
