#include "widgets/paint/maze/geometry/walls.h"

#include <QPainterPath>
#include <QtMath>

namespace puzzlebox::maze {
namespace {

void forEachSquareWall(const Walls& walls, const std::vector<Run>& runs,
                       const std::function<void(QLineF)>& visit) {
    const Size size = walls.maze.lattice.size();
    const auto closed = [&](Point place, int side) {
        return size.contains(place) && walls.shows(size.cellAt(place)) &&
               !(walls.maze.open[size.cellAt(place)] & sideBit(side));
    };
    const Point first{runs.front().first, runs.front().row};
    const Point end{runs.back().end, runs.back().row + 1};
    for (int y = first.y; y <= end.y; ++y)
        forEachStretch(
            first.x, end.x, [&](int x) { return closed({x, y}, North) || closed({x, y - 1}, South); },
            [&](int from, int to) { visit(QLineF(from, y, to, y)); });
    for (int x = first.x; x <= end.x; ++x)
        forEachStretch(
            first.y, end.y, [&](int y) { return closed({x, y}, West) || closed({x - 1, y}, East); },
            [&](int from, int to) { visit(QLineF(x, from, x, to)); });
}

} // namespace

void forEachStraightWall(const Walls& walls, const QRectF& area, const std::function<void(QLineF)>& visit) {
    const Lattice& lattice = walls.maze.lattice;
    const std::vector<Run> runs = runsWithin(lattice, area);
    if (lattice.shape() == Shape::Square && !runs.empty())
        return forEachSquareWall(walls, runs, visit);
    const Sides straight = lattice.shape() == Shape::Circle ? sideBit(East) | sideBit(West) : 0xFF;
    for (const Run& run : runs)
        for (Point place{run.first, run.row}; place.x < run.end; ++place.x)
            forEachSide(
                walls.paintedBy(lattice.rowStart(run.row) + place.x, lattice.outline(place) & straight),
                [&](int side) { visit(borderOf(lattice, place, side)); });
}

void forEachCurvedWall(const Walls& walls, const QRectF& area,
                       const std::function<void(double, double, double)>& visit) {
    const Lattice& lattice = walls.maze.lattice;
    if (lattice.shape() != Shape::Circle)
        return;
    for (const Run& run : runsWithin(lattice, area)) {
        const int length = lattice.rowLength(run.row);
        const auto paints = [&](int x, int side) {
            const int cell = lattice.rowStart(run.row) + x;
            const bool facesAShownCell =
                (walls.maze.inner[cell] & sideBit(side)) && walls.shows(lattice.neighbour(cell, side));
            // A wall between two rings is left to the outer one.
            return walls.shows(cell) && !(walls.maze.open[cell] & sideBit(side)) &&
                   (!facesAShownCell || lattice.neighbour(cell, side) < cell);
        };
        const auto arcs = [&](double radius, int partsInCell, auto stands) {
            const double step = 2 * std::numbers::pi / (length * partsInCell);
            forEachStretch(run.first * partsInCell, run.end * partsInCell, stands, [&](int from, int to) {
                visit(radius, firstAngle + from * step, firstAngle + to * step);
            });
        };
        const double radius = outerRadius(run.row);
        if (run.row == 0) {
            arcs(radius, 4, [&](int quarter) { return paints(0, Lattice::hubSides[quarter]); });
            continue;
        }
        arcs(radius - 1, 1, [&](int x) { return paints(x, lattice.inwardSide({x, run.row})); });
        if (lattice.splits(run.row))
            arcs(radius, 2, [&](int half) { return paints(half / 2, half % 2 == 0 ? South : SouthEast); });
        else
            arcs(radius, 1, [&](int x) { return paints(x, South); });
    }
}

QPainterPath wallPath(const Walls& walls) {
    const QRectF whole({0, 0}, extentOf(walls.maze.lattice));
    QPainterPath path;
    forEachStraightWall(walls, whole, [&](const QLineF& line) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    });
    forEachCurvedWall(walls, whole, [&](double radius, double from, double to) {
        const QRectF circle(whole.center() - QPointF(radius, radius), QSizeF(2, 2) * radius);
        path.arcMoveTo(circle, -qRadiansToDegrees(from));
        path.arcTo(circle, -qRadiansToDegrees(from), -qRadiansToDegrees(to - from));
    });
    return path;
}

} // namespace puzzlebox::maze
