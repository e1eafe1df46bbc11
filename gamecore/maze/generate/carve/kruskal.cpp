// Walls are tried in a random order, and one falls if it parts two pieces.
#include "gamecore/maze/generate/carve/carver.h"
#include "gamecore/maze/model/disjoint_sets.h"

namespace puzzlebox::maze {

void carveKruskal(Carver& carver) {
    const Maze& maze = carver.maze;
    const Job& job = carver.job;
    DisjointSets pieces(maze.lattice.cells());
    size_t wallCount = 0;
    for (const Sides sides : maze.inner)
        wallCount += countOf(sides & forwardSides);
    std::vector<unsigned> walls;
    walls.reserve(wallCount);
    for (int cell = 0; cell < maze.lattice.cells() && !job.cancelled(); ++cell)
        forEachSide(maze.inner[cell] & forwardSides, [&](int side) {
            if (maze.open[cell] & sideBit(side))
                pieces.join(cell, maze.lattice.neighbour(cell, side));
            else
                walls.push_back(cell * sideCount + side);
        });
    shuffle(walls, carver.random, job);

    const auto wallAt = [&](size_t index) {
        return Passage{static_cast<int>(walls[index] / sideCount),
                       static_cast<int>(walls[index] % sideCount)};
    };
    constexpr size_t lookAhead = 16;
    for (size_t index = 0; index < walls.size() && !job.cancelled(); ++index) {
        const auto [soon, soonSide] = wallAt(std::min(index + lookAhead, walls.size() - 1));
        pieces.expect(soon);
        pieces.expect(maze.lattice.neighbour(soon, soonSide));
        const auto [cell, side] = wallAt(index);
        if (pieces.join(cell, maze.lattice.neighbour(cell, side)))
            carver.carve(cell, side);
    }
}

} // namespace puzzlebox::maze
