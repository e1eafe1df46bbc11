#pragma once

#include "gamecore/base/job.h"
#include "gamecore/slide/solver/steps.h"

#include <optional>

namespace puzzlebox::slide {

constexpr int mostBeamCells = 36;

/// A short solution, found by keeping only the `width` most promising boards after each step.
/// Empty if it finds none of at most `longest` steps, or if the job is cancelled.
std::optional<Steps> beamSearch(const Board& board, int width, int longest, const Job& job);

} // namespace puzzlebox::slide
