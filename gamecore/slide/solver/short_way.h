#pragma once

#include "gamecore/slide/solver/beam_search.h"

#include <optional>

namespace puzzlebox::slide {

/// Finishes a stage by beam search. Wherever that stalls, the taught method finishes a line and the beam goes
/// on with the rest. So a stage of whole outer lines is always finished, even if the budget runs out.
std::optional<Steps> shortWay(const Board& board, Stage stage, BeamSpec beam, Budget& budget);

} // namespace puzzlebox::slide
