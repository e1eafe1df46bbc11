#pragma once

#include "gamecore/slide/solver/shortest_solver.h"
#include "gamecore/slide/solver/steps.h"

namespace puzzlebox::slide {

/// The best that is known for a solvable board. Up to 16 cells that is a shortest solution, unless the budget
/// runs out. A larger board gets a thorough search of its own fixed size, which only cancelling cuts short.
Solution bestSolution(const Board& board, ShortestSolver& solver, Budget& budget);

} // namespace puzzlebox::slide
