#pragma once

#include "gamecore/play/ladder.h"

namespace puzzlebox::slide {

/// From 2×2 through 3×2 to 3×3, each a step or so further from solved.
const Ladder& ladder();

} // namespace puzzlebox::slide
