#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/play/history.h"
#include "gamecore/play/rulebook.h"

namespace puzzlebox::maze {

const Rulebook& rules();

} // namespace puzzlebox::maze
