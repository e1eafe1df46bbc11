// Walk at random through new cells until stuck, then hunt from the top for a carved cell beside a new one.
#include "gamecore/maze/generate/carve/carver.h"

namespace puzzlebox::maze {

void carveHuntAndKill(Carver& carver) {
    const Maze& maze = carver.maze;
    int cell = carver.anyCell();
    // No carved cell before this one has a new neighbour, so no hunt looks there again.
    int hunt = cell;
    while (!carver.job.cancelled()) {
        while (const Sides free = carver.uncarvedSides(cell)) {
            cell = carver.carve(cell, anySide(free, carver.random));
            hunt = std::min(hunt, cell);
        }
        while (maze.open[hunt] == 0 || carver.uncarvedSides(hunt) == 0)
            if (++hunt == maze.lattice.cells())
                return;
        cell = hunt;
    }
}

} // namespace puzzlebox::maze
