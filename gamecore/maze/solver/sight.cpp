#include "gamecore/maze/solver/sight.h"

#include "gamecore/maze/model/geometry.h"

#include <utility>

namespace puzzlebox::maze {
namespace {

/// The open side that keeps closest to `heading`, if any is within 35 degrees of it.
std::optional<int> sideAlong(const Maze& maze, int cell, QPointF heading) {
    std::optional<int> best;
    double bestMatch = 0.82;
    forEachSide(maze.open[cell], [&](int side) {
        const QPointF step = headingOf(maze.lattice, cell, maze.lattice.neighbour(cell, side));
        if (const double match = QPointF::dotProduct(step, heading); match > bestMatch) {
            bestMatch = match;
            best = side;
        }
    });
    return best;
}

std::vector<int> lineAlong(const Maze& maze, int first, QPointF heading) {
    std::vector<int> line{first};
    while (const auto side = sideAlong(maze, line.back(), heading))
        line.push_back(maze.lattice.neighbour(line.back(), *side));
    return line;
}

std::vector<int> lineAroundRing(const Maze& maze, int cell, int side) {
    std::vector<int> line;
    for (int at = cell; (maze.open[at] & sideBit(side)) && (at = maze.lattice.neighbour(at, side)) != cell;)
        line.push_back(at);
    return line;
}

std::vector<int> lineToNextFork(const Maze& maze, int cell, int first) {
    std::vector<int> line{first};
    for (int behind = cell; countOf(maze.open[line.back()]) == 2 && line.back() != cell;)
        line.push_back(maze.onwardFrom(line.back(), std::exchange(behind, line.back())));
    return line;
}

} // namespace

std::vector<std::vector<int>> straightLines(const Maze& maze, int cell, int side) {
    const Lattice& lattice = maze.lattice;
    const int first = lattice.neighbour(cell, side);
    if (lattice.isWinding())
        return {lineToNextFork(maze, cell, first)};
    if (lattice.shape() == Shape::Circle) {
        if (side <= West)
            return {lineAroundRing(maze, cell, side)};
        const QPointF outward = headingOf(lattice, 0, std::max(cell, first));
        return {lineAlong(maze, first, first > cell ? outward : -outward)};
    }
    const QPointF heading = headingOf(lattice, cell, first);
    if (lattice.shape() != Shape::Triangle)
        return {lineAlong(maze, first, heading)};
    const QPointF ahead = heading * std::numbers::sqrt3 / 2;
    const QPointF aside = QPointF(-heading.y(), heading.x()) / 2;
    return {lineAlong(maze, first, ahead + aside), lineAlong(maze, first, ahead - aside)};
}

std::vector<int> cellsInSight(const Maze& maze, int cell) {
    constexpr int stepsAroundCorners = 3;
    std::vector<int> cells{cell};
    size_t next = 0;
    for (int step = 0; step < stepsAroundCorners; ++step)
        for (const size_t end = cells.size(); next < end; ++next)
            maze.forEachJoined(cells[next], [&](int joined) {
                if (std::ranges::find(cells, joined) == cells.end())
                    cells.push_back(joined);
            });
    forEachSide(maze.open[cell], [&](int side) {
        for (const std::vector<int>& line : straightLines(maze, cell, side))
            cells.insert(cells.end(), line.begin(), line.end());
    });
    return cells;
}

} // namespace puzzlebox::maze
