#pragma once

#include "gamecore/play/game.h"

namespace puzzlebox {

constexpr int samplesPerSecond = 44'100;

/// The sound of a cue, in one channel. It begins and ends in silence.
std::vector<std::int16_t> synthesise(Cue cue);

} // namespace puzzlebox
