#pragma once

#include "gamecore/mines/coach/explanation.h"
#include "widgets/paint/mines/faces.h"

namespace puzzlebox::mines {

/// Marks the cells that an explanation speaks of, on a board that is already painted.
void paintExplanation(QPainter& painter, const Explanation& explanation, const Faces& faces,
                      const QRectF& board, const Theme& theme);

/// The mark that a sign stands for, as it looks on one cell.
void paintSign(QPainter& painter, Sign sign, const QRectF& cell, const Theme& theme);

} // namespace puzzlebox::mines
