#pragma once

#include "gamecore/play/history.h"
#include "gamecore/play/rulebook.h"
#include "gamecore/slide/solver/shortest_solver.h"

namespace puzzlebox::slide {

/// The steps of a game that led away from the goal.
struct Detours {
    std::vector<bool> ledAway; ///< By step.
    /// From this step on, a step is marked exactly if it made the shortest solution longer. Earlier positions
    /// were too hard to solve; there, the outward half of each round trip to the same position is marked.
    int exactFrom = 0;
};

Detours detoursOf(const Board& start, const Steps& steps, ShortestSolver& solver, Budget& budget);

/// A remark on each move of a game that led away from the goal.
std::vector<Remark> reviewOf(const History& history, ShortestSolver& solver, const Job& job);

} // namespace puzzlebox::slide
