#pragma once

#include "gamecore/play/ladder.h"

namespace puzzlebox::mines {

/// Tiny games of hide-and-seek that single numbers solve. A guess is what counts as waste.
const Ladder& ladder();

} // namespace puzzlebox::mines
