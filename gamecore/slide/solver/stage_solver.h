#pragma once

#include "gamecore/slide/solver/budget.h"
#include "gamecore/slide/solver/stage.h"

#include <optional>

namespace puzzlebox::slide {

/// The shortest way to finish a stage if the budget is enough to prove one, and otherwise the best found.
/// Five million nodes take about 0.2 s, and prove most rows up to 5x5 and fringes up to 4x4.
/// The next rows, columns or fringe of a solvable board are always finished. Other tiles may not be.
std::optional<Solution> stageSolution(const Board& board, const Stage& stage, Budget& budget);

} // namespace puzzlebox::slide
