#pragma once

#include "gamecore/base/job.h"
#include "gamecore/slide/solver/stage.h"

#include <optional>

namespace puzzlebox::slide {

/// Finishes a stage by beam search. Wherever that stalls, the taught method finishes a line and the beam goes
/// on with the rest. So a stage of whole outer lines is always finished, even if the job is cancelled.
std::optional<Steps> shortWay(const Board& board, Stage stage, int width, const Job& job);

} // namespace puzzlebox::slide
