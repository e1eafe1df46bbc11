#pragma once

#include "gamecore/base/job.h"
#include "gamecore/slide/solver/steps.h"

namespace puzzlebox::slide {

/// A short solution of any solvable board, in a few hundredths of a second for each unit of `effort`.
/// Cancelling the job gives a longer solution sooner.
Solution quickSolution(const Board& board, const Job& job = {}, int effort = 1);

} // namespace puzzlebox::slide
