#pragma once

#include "gamecore/play/ladder.h"

namespace puzzlebox::maze {

/// Scenes of rising difficulty, which bring in stars, a key, a bridge and an enemy on the way.
const Ladder& ladder();

} // namespace puzzlebox::maze
