#pragma once

#include "gamecore/mines/generate/deal.h"
#include "gamecore/mines/generate/trial.h"
#include "gamecore/mines/solver/guess/guess.h"

namespace puzzlebox::testing {

/// Plays a layout to the end by `best`, and says whether it won. Safe cells are opened by a Trial, which
/// is quicker and stops at the same positions, since the order in which they are opened changes nothing.
bool winsByBestCells(mines::Trial& trial, const mines::Layout& layout, int start);

} // namespace puzzlebox::testing
