#pragma once

#include "gamecore/base/job.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

constexpr bool needsSquares(Algorithm algorithm) {
    return algorithm == Algorithm::Eller || algorithm == Algorithm::Division;
}

/// Turns cells in one piece, with every wall standing, into a perfect maze, unless it is cancelled.
void carve(Maze& maze, Carving origin, const Job& job, std::vector<Passage>* log = nullptr);

/// Every passage once, in the order that it was opened as far as the maze's origin tells.
std::vector<Passage> buildingOrder(const Maze& maze, const Job& job = {});

} // namespace puzzlebox::maze
