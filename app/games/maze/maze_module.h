#pragma once

#include "app/games/module/game_module.h"

namespace puzzlebox::maze {

const GameModule& gameModule();

} // namespace puzzlebox::maze
