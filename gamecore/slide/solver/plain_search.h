#pragma once

#include "gamecore/slide/solver/budget.h"
#include "gamecore/slide/solver/steps.h"

#include <optional>

namespace puzzlebox::slide {

/// A shortest solution by IDA* on Manhattan distance: any size and no tables, but quick only near the goal.
/// Empty if there is none of at most `longest` steps, or if the budget ran out.
std::optional<Steps> plainSearch(const Board& board, Budget& budget, int longest = anyLength);

} // namespace puzzlebox::slide
