#pragma once

#include "gamecore/play/history.h"
#include "gamecore/play/rulebook.h"
#include "gamecore/slide/solver/shortest_solver.h"

namespace puzzlebox::slide {

/// A remark on each move of a game that led away from the goal.
std::vector<Remark> reviewOf(const History& history, ShortestSolver& solver, const Job& job);

} // namespace puzzlebox::slide
