#pragma once

#include "gamecore/play/rulebook.h"

namespace puzzlebox::mines {

const Rulebook& rules();

} // namespace puzzlebox::mines
