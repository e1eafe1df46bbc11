// Along a ring, each cell's corners are the last cell's turned by a fixed angle: a complex product in
// place of a sine and a cosine. A small cell's curved wall is as good as straight.
#include "widgets/paint/maze/raster/wall_ink.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

QPointF turned(QPointF point, QPointF by) {
    return {point.x() * by.x() - point.y() * by.y(), point.x() * by.y() + point.y() * by.x()};
}

} // namespace

void inkRingDashes(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const Lattice& lattice = walls.maze.lattice;
    const QPointF hub = frame.map(centreOf(lattice, 0));
    const double radius = inkRadius(walls, frame);
    for (const Run& run : runsWithin(lattice, frame.unmap(coverage.bounds(), wallReach))) {
        if (run.row < firstDashedRing)
            continue;
        const double outer = outerRadius(run.row) * frame.scale;
        const double inner = outer - frame.scale;
        const double width = 2 * std::numbers::pi / lattice.rowLength(run.row);
        const QPointF halfTurn = directionAt(width / 2);
        const bool splits = lattice.splits(run.row);
        const std::array outlines{lattice.outline({0, run.row}), lattice.outline({1, run.row})};
        QPointF west = directionAt(firstAngle + run.first * width);
        for (int x = run.first; x < run.end; ++x) {
            const QPointF middle = turned(west, halfTurn);
            const QPointF east = turned(middle, halfTurn);
            const auto dash = [&](QPointF from, QPointF to) {
                coverage.addDash({hub + from, hub + to}, radius);
            };
            const int cell = lattice.rowStart(run.row) + x;
            forEachSide(walls.paintedBy(cell, outlines[x & 1]), [&](int side) {
                switch (side) {
                case East: return dash(east * inner, east * outer);
                case West: return dash(west * inner, west * outer);
                case South: return dash(west * outer, (splits ? middle : east) * outer);
                case SouthEast: return dash(middle * outer, east * outer);
                default: return dash(west * inner, east * inner);
                }
            });
            west = east;
        }
    }
}

} // namespace puzzlebox::maze
