#pragma once

#include "gamecore/base/job.h"
#include "gamecore/slide/solver/steps.h"

#include <cstdint>

namespace puzzlebox::slide {

/// Counted in nodes. On any board they take up to about 0.1, 0.2 and 3 seconds.
enum class Effort : std::uint8_t { Hint, Fast, Thorough };

/// A short solution of any solvable board. Cancelling the job gives a longer solution sooner.
Solution quickSolution(const Board& board, const Job& job = {}, Effort effort = Effort::Hint);

} // namespace puzzlebox::slide
