#include "widgets/paint/maze/paper/lock_places.h"

#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {
namespace {

/// The sides of a door's cell that can be reached without passing it. All, if none can.
Sides waysInto(Maze maze, int door) {
    const Sides open = std::exchange(maze.open[door], 0);
    const Flood flood(maze, std::array{maze.start});
    Sides ways = 0;
    forEachSide(open, [&](int side) {
        if (std::ranges::count(flood.order(), maze.lattice.neighbour(door, side)) > 0)
            ways |= sideBit(side);
    });
    return ways == 0 ? open : ways;
}

QPointF headingThrough(const Lattice& lattice, int cell, int side) {
    return headingOf(lattice, cell, lattice.neighbour(cell, side));
}

/// A hexagon's sides are short. A barrier between opposite corners is twice as large, where one parts the
/// ways in from the ways out.
std::optional<PathPlace> acrossHexagon(const Maze& maze, int cell, Sides waysIn) {
    std::optional<PathPlace> best;
    double squarest = 0;
    for (const int degrees : {0, 60, 120, 180, 240, 300}) {
        const QPointF heading = QLineF::fromPolar(1, degrees).p2();
        bool parts = true;
        double squareness = 0;
        forEachSide(maze.open[cell], [&](int side) {
            const double onward = QPointF::dotProduct(heading, headingThrough(maze.lattice, cell, side));
            parts = parts && (onward < 0) == ((waysIn & sideBit(side)) != 0);
            squareness += std::abs(onward);
        });
        if (parts && squareness > squarest) {
            squarest = squareness;
            best = {centreOf(maze.lattice, cell), heading, 2 * std::numbers::inv_sqrt3};
        }
    }
    return best;
}

} // namespace

PathPlace keyPlace(const Maze& maze, int cell) {
    const QPointF middle = centreOf(maze.lattice, cell);
    if (maze.open[cell] == 0)
        return {middle, {0, 1}, 0.5};
    const int side = std::countr_zero(maze.open[cell]);
    return {middle, borderOf(maze.lattice, maze.lattice.placeOf(cell), side).center() - middle, 1};
}

std::vector<PathPlace> doorPlaces(const Maze& maze, int cell) {
    const Sides ways = waysInto(maze, cell);
    if (maze.lattice.shape() == Shape::Hex)
        if (const auto place = acrossHexagon(maze, cell, ways))
            return {*place};
    std::vector<PathPlace> places;
    forEachSide(ways, [&](int side) {
        const QLineF gap = borderOf(maze.lattice, maze.lattice.placeOf(cell), side);
        places.push_back({gap.center(), {gap.dy(), -gap.dx()}, gap.length()});
    });
    return places;
}

} // namespace puzzlebox::maze
