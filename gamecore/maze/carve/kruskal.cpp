// Walls are tried in a random order, and one falls if it parts two pieces.
#include "gamecore/maze/carve/carver.h"
#include "gamecore/maze/carve/disjoint_sets.h"

namespace puzzlebox::maze {

void carveKruskal(Carver& carver) {
    const Maze& maze = carver.maze;
    DisjointSets pieces(maze.lattice.cells());
    size_t wallCount = 0;
    for (const Sides sides : maze.inner)
        wallCount += countOf(sides & forwardSides);
    std::vector<unsigned> walls;
    walls.reserve(wallCount);
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        forEachSide(maze.inner[cell] & forwardSides, [&](int side) {
            if (maze.open[cell] & sideBit(side))
                pieces.join(cell, maze.lattice.neighbour(cell, side));
            else
                walls.push_back(cell * sideCount + side);
        });
    carver.random.shuffle(walls);

    for (const unsigned wall : walls) {
        const int cell = static_cast<int>(wall / sideCount);
        const int side = static_cast<int>(wall % sideCount);
        if (pieces.join(cell, maze.lattice.neighbour(cell, side)))
            carver.carve(cell, side);
    }
}

} // namespace puzzlebox::maze
