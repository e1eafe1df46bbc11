#pragma once

#include "gamecore/base/grid.h"

#include <QPointF>
#include <array>
#include <vector>

namespace puzzlebox {

/// Where a board lies in the picture that it was read from, and where the reading may be wrong.
struct Tracing {
    Size size; ///< In cells.
    /// In pixels: the top left, top right, bottom right and bottom left. A photo's make no rectangle.
    std::array<QPointF, 4> corners;
    /// In cells from the board's top left, so a cell is at its middle and a wall at the middle of a side.
    std::vector<QPointF> doubts = {};

    /// The pixel of a place that is given in cells.
    QPointF pixelOf(QPointF place) const;
};

} // namespace puzzlebox
