#include "gamecore/maze/generate/ends.h"

#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {
namespace {

/// The cells that touch the outside. The edge of a hole is not among them.
std::vector<int> outerEdgeOf(const Maze& maze, const Job& job) {
    const Lattice& lattice = maze.lattice;
    const std::vector<Sides> uncut = lattice.innerSides();
    std::vector<bool> isMet(lattice.cells());
    std::vector<int> edge;
    std::vector<int> outside;
    const auto meet = [&](int cell) {
        if (!isMet[cell])
            (maze.has(cell) ? edge : outside).push_back(cell);
        isMet[cell] = true;
    };
    for (int cell = 0; cell < lattice.cells() && !job.cancelled(); ++cell)
        if (uncut[cell] != lattice.outline(lattice.placeOf(cell)))
            meet(cell);
    while (!outside.empty() && !job.cancelled()) {
        const int cell = outside.back();
        outside.pop_back();
        forEachSide(uncut[cell], [&](int side) { meet(lattice.neighbour(cell, side)); });
    }
    return edge;
}

/// Far both on foot and in a straight line, so that it is a tip that sticks out and not one that curls in.
int farthestOf(const std::vector<int>& cells, int from, const Maze& unwalled, const Job& job) {
    const std::vector<int> steps = Flood(unwalled, std::array{from}, {}, job).distances();
    const QPointF origin = centreOf(unwalled.lattice, from);
    return std::ranges::max(cells, {}, [&](int cell) {
        return steps[cell] + QLineF(origin, centreOf(unwalled.lattice, cell)).length();
    });
}

} // namespace

void placeEndsFarApart(Maze& maze, const Job& job) {
    const std::vector<int> edge = outerEdgeOf(maze, job);
    if (job.cancelled())
        return;
    const auto inReadingOrder = [&](int cell) {
        const QPointF centre = centreOf(maze.lattice, cell);
        return centre.x() / 2 + centre.y();
    };
    Maze unwalled = maze;
    unwalled.open = maze.inner;
    const int one = farthestOf(edge, std::ranges::min(edge, {}, inReadingOrder), unwalled, job);
    const int other = farthestOf(edge, one, unwalled, job);
    const auto [start, goal] = std::ranges::minmax({one, other}, {}, inReadingOrder);
    maze.start = start;
    maze.goals = {goal};
}

void placeEndsDiagonally(Maze& maze, const Job& job) {
    const std::vector<int> edge = outerEdgeOf(maze, job);
    if (job.cancelled())
        return;
    const auto [start, goal] = std::ranges::minmax(
        edge, {}, [&](int cell) { return centreOf(maze.lattice, cell).manhattanLength(); });
    maze.start = start;
    maze.goals = {goal};
}

int farthestOnRim(const Maze& maze, const Job& job) {
    const Flood flood(maze, maze.goals, {}, job);
    if (job.cancelled())
        return maze.start;
    const int rim = maze.lattice.rowStart(maze.lattice.size().rows - 1);
    return *std::find_if(flood.order().rbegin(), flood.order().rend(),
                         [rim](int cell) { return cell >= rim; });
}

} // namespace puzzlebox::maze
