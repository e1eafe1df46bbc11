#pragma once

#include "gamecore/play/trainer.h"

namespace puzzlebox::mines {

/// Its parts are the patterns, and guessing.
const Trainer& trainer();

} // namespace puzzlebox::mines
