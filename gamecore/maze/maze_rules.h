#pragma once

#include "gamecore/play/rulebook.h"

namespace puzzlebox::maze {

const Rulebook& rules();

} // namespace puzzlebox::maze
