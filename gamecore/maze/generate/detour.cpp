#include "gamecore/maze/generate/detour.h"

#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {

Branches::Branches(const Maze& maze, const Route& route, const Job& job) : places_(maze.lattice.cells()) {
    for (int step = 0; step < std::ssize(route); ++step)
        places_[route[step]].fork = step;
    const Flood flood(maze, route, {}, job);
    for (const int cell : flood.beyondSources()) {
        const Place parent = places_[flood.parentOf(cell)];
        places_[cell] = {parent.fork, parent.depth + 1};
    }
}

bool addDetour(Maze& maze, const Route& route, Random& random, const Job& job) {
    const Branches branches(maze, route, job);
    Passage best;
    int bestGain = 0;
    for (int cell = 0; cell < maze.lattice.cells() && !job.cancelled(); ++cell)
        forEachSide(maze.inner[cell] & ~maze.open[cell] & forwardSides, [&](int side) {
            const int beyond = maze.lattice.neighbour(cell, side);
            if (const int gain = branches.gainBetween(cell, beyond);
                branches.forkOf(cell) != branches.forkOf(beyond) && gain > bestGain) {
                bestGain = gain;
                best = {cell, side};
            }
        });
    if (bestGain == 0 || job.cancelled())
        return false;
    const auto [leaves, rejoins] =
        std::ranges::minmax({branches.forkOf(best.cell), branches.forkOf(maze.carve(best.cell, best.side))});
    const int blocked = leaves + random.below(rejoins - leaves);
    maze.wallUp(route[blocked], *maze.passageTo(route[blocked], route[blocked + 1]));
    return true;
}

} // namespace puzzlebox::maze
