#pragma once

#include "app/games/module/game_module.h"
#include "gamecore/files/saved_game.h"

namespace puzzlebox {

/// Every game, in the order of the rail.
const std::vector<const GameModule*>& catalog();
Rulebooks rulebooks();
const GameModule& moduleOf(const Rulebook& rules);
/// The first that `takes` the data, or null.
const GameModule* moduleTaking(const QMimeData& data);

} // namespace puzzlebox
