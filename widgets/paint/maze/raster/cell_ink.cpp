// Whole cells, for fog and for a search's spread. Neighbours along a row are filled as one shape.
#include "widgets/paint/maze/raster/wall_ink.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

void inkRingStretch(Coverage& coverage, const Lattice& lattice, const Frame& frame, const Run& run) {
    const QPointF hub = frame.map(centreOf(lattice, 0));
    // A little too wide, so that chords leave no sliver between rings.
    const double outer = (outerRadius(run.row) + 0.03) * frame.scale + 0.3;
    const double inner = std::max(outer - 1.06 * frame.scale - 0.6, 0.0);
    const double cellAngle = 2 * std::numbers::pi / lattice.rowLength(run.row);
    const double step = std::sqrt(2 / outer);
    forEachChord(firstAngle + run.first * cellAngle, firstAngle + run.end * cellAngle, step,
                 [&](QPointF a, QPointF b) {
                     const QLineF first(hub + a * inner, hub + a * outer);
                     const QLineF second(hub + b * inner, hub + b * outer);
                     coverage.addConvex(std::array{first, second, QLineF(first.p1(), second.p1()),
                                                   QLineF(first.p2(), second.p2())});
                 });
}

void inkRowStretch(Coverage& coverage, const Lattice& lattice, const Frame& frame, const Run& run) {
    const QSizeF pitch = pitchOf(lattice.shape());
    if (lattice.shape() == Shape::Triangle) {
        // Its two slanting ends are enough to bound it.
        coverage.addConvex(std::array{frame.map(borderOf(lattice, {run.first, run.row}, West)),
                                      frame.map(borderOf(lattice, {run.end - 1, run.row}, East))});
    } else if (lattice.shape() == Shape::Square || frame.scale < 16) {
        const QPointF half(pitch.width() / 2, pitch.height() / 2);
        coverage.addBox({frame.map(centreOf(lattice, {run.first, run.row}) - half).toPoint(),
                         frame.map(centreOf(lattice, {run.end - 1, run.row}) + half).toPoint()});
    } else {
        for (Point place{run.first, run.row}; place.x < run.end; ++place.x) {
            std::array<QLineF, 6> edges;
            auto edge = edges.begin();
            forEachSide(lattice.outline(place),
                        [&](int side) { *edge++ = frame.map(borderOf(lattice, place, side)); });
            coverage.addConvex(edges);
        }
    }
}

} // namespace

void inkCells(Coverage& coverage, const Maze& maze, const Frame& frame, const std::vector<bool>& marks,
              bool marked) {
    const Lattice& lattice = maze.lattice;
    const auto ink = lattice.shape() == Shape::Circle ? inkRingStretch : inkRowStretch;
    for (const Run& run : runsWithin(lattice, frame.unmap(coverage.bounds(), wallReach))) {
        const int first = lattice.rowStart(run.row);
        forEachStretch(
            run.first, run.end,
            [&](int x) { return marks[first + x] == marked && maze.inner[first + x] != 0; },
            [&](int from, int to) { ink(coverage, lattice, frame, {run.row, from, to}); });
    }
}

} // namespace puzzlebox::maze
