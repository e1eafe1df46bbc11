// The maze grows from one cell: each time, any cell at its edge is joined to it.
#include "gamecore/maze/generate/carve/carver.h"

namespace puzzlebox::maze {

void carvePrim(Carver& carver) {
    const Maze& maze = carver.maze;
    std::vector<Sides> towardsMaze(maze.lattice.cells());
    std::vector<int> edge;
    int cell = carver.anyCell();
    while (!carver.job.cancelled()) {
        forEachSide(maze.inner[cell] & ~towardsMaze[cell], [&](int side) {
            const int beyond = maze.lattice.neighbour(cell, side);
            if (towardsMaze[beyond] == 0)
                edge.push_back(beyond);
            towardsMaze[beyond] |= sideBit(opposite(side));
        });
        if (edge.empty())
            return;
        cell = std::exchange(edge[carver.random.below(static_cast<int>(edge.size()))], edge.back());
        edge.pop_back();
        carver.carve(cell, anySide(towardsMaze[cell], carver.random));
    }
}

} // namespace puzzlebox::maze
