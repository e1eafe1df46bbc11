// From each cell in turn, wander until the maze is met, then carve the walk without its loops. Every
// perfect maze is equally likely. A cell remembers only its last exit, which is what erases the loops.
#include "gamecore/maze/generate/carve/carver.h"

namespace puzzlebox::maze {
namespace {

constexpr std::uint8_t inMaze = sideCount;

/// Any root gives the same odds, but walks find one in the middle soonest.
int rootFor(Carver& carver) {
    const Lattice& lattice = carver.maze.lattice;
    const Size size = lattice.size();
    const int middle = lattice.shape() == Shape::Circle ? 0 : size.cellAt({size.columns / 2, size.rows / 2});
    return carver.maze.has(middle) ? middle : carver.anyCell();
}

} // namespace

void carveWilson(Carver& carver) {
    const Lattice& lattice = carver.maze.lattice;
    const Sides* const inner = carver.maze.inner.data();
    std::vector<std::uint8_t> storage(lattice.cells());
    std::uint8_t* const exits = storage.data();
    exits[rootFor(carver)] = inMaze;
    const Job& job = carver.job;
    Random random = carver.random;

    for (int first = 0; first < lattice.cells(); ++first) {
        if (inner[first] == 0)
            continue;
        for (int cell = first; exits[cell] != inMaze;) {
            if (job.cancelled())
                return;
            const int side = anySide(inner[cell], random);
            exits[cell] = static_cast<std::uint8_t>(side);
            cell = lattice.neighbour(cell, side);
        }
        for (int cell = first; exits[cell] != inMaze;)
            cell = carver.carve(cell, std::exchange(exits[cell], inMaze));
    }
}

} // namespace puzzlebox::maze
