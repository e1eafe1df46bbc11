#pragma once

#include "gamecore/mines/model/position.h"

namespace puzzlebox::mines {

/// Numbers near `suspect` that no layout fits, and of which none can be left out, in reading order.
/// Empty if the fault is too widely spread to find.
std::vector<int> conflictingNumbers(const Position& position, int suspect);

} // namespace puzzlebox::mines
