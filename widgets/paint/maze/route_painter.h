#pragma once

#include "widgets/paint/maze/geometry/maze_frame.h"

#include <span>

class QColor;

namespace puzzlebox::maze {

/// A band through the centres of cells.
struct Band {
    std::span<const int> cells;
    double width = 0.26;              ///< In cells.
    std::vector<QPointF> onward = {}; ///< Points on the plane that it goes on through after its last cell.
};

/// Its middle line, on the plane.
QPainterPath bandPath(const Lattice& lattice, const Band& band);
void paintBand(QPainter& painter, const Lattice& lattice, const Frame& frame, const Band& band,
               const QColor& colour);

} // namespace puzzlebox::maze
