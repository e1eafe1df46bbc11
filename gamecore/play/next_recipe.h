#pragma once

#include "gamecore/play/rulebook.h"

/// Which of a player's choices carry over from one board to the next.
namespace puzzlebox {

/// The same again, less what was given for one board only.
Recipe nextRecipe(const Rulebook& rules, Recipe current);
/// Another level, with the options that are kept when the level changes.
Recipe atLevel(const Rulebook& rules, const Recipe& current, const Level& level);
/// The level above, if the current one is a standard level and not the hardest.
std::optional<Recipe> harderRecipe(const Rulebook& rules, const Recipe& current);

} // namespace puzzlebox
