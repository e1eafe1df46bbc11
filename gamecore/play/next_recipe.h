#pragma once

#include "gamecore/play/playthrough.h"

/// Which of a player's choices carry over from one board to the next.
namespace puzzlebox {

/// The same again, less what was given for one board only.
Recipe nextRecipe(const Rulebook& rules, Recipe current);
/// Another level, with the options that are kept when the level changes.
Recipe atLevel(const Rulebook& rules, const Recipe& current, const Level& level);
/// The level above, if the current one is a standard level and not the hardest.
std::optional<Recipe> harderRecipe(const Rulebook& rules, const Recipe& current);
/// A game from elsewhere, with what the player has chosen in the view, such as plain numbers. A photo that
/// the puzzle brings along is still shown.
Playthrough inChosenLook(Playthrough opened, const Recipe& current);

} // namespace puzzlebox
