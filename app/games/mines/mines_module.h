#pragma once

#include "app/games/module/game_module.h"

namespace puzzlebox::mines {

const GameModule& gameModule();

} // namespace puzzlebox::mines
