#pragma once

#include "gamecore/base/job.h"
#include "gamecore/slide/solver/stage.h"

namespace puzzlebox::slide {

/// A way to the end of a stage, or to the most promising board short of it.
struct Approach {
    Steps steps;
    bool arrives = false;
};

/// Keeps only the `width` most promising boards after each step. It gives up when they stop getting better,
/// or when the job is cancelled.
Approach beamSearch(const Board& board, const Stage& stage, int width, const Job& job);

} // namespace puzzlebox::slide
