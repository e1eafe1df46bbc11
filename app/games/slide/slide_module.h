#pragma once

#include "app/games/module/game_module.h"

namespace puzzlebox::slide {

const GameModule& gameModule();

} // namespace puzzlebox::slide
