#pragma once

#include "gamecore/maze/generate/generate.h"
#include "gamecore/play/rulebook.h"

/// What a maze's Recipe can say.
namespace puzzlebox::maze {

std::vector<Option> options();

/// The option that names a mask for the route to draw. It goes in place of "mask".
inline constexpr auto revealOption = "reveal";
/// The option that holds the mask as a Stencil's text. Whoever can read pictures fills it in from `maskOf`.
inline constexpr auto stencilOption = "stencil";
/// The option that says that the scene or hidden picture was drawn by lot, and is to be again for the next
/// game.
inline constexpr auto surpriseOption = "surprise";
/// The option that asks for a difficulty, as `info` gives it, in place of a level's wider band.
inline constexpr auto difficultyOption = "difficulty";
/// The mask that the recipe asks for, as an outline, as a hidden picture or through its Journey level. Empty
/// for none.
QString maskOf(const Recipe& recipe);

/// The recipe's level of the Journey, or 0.
int journeyLevelOf(const Recipe& recipe);
Recipe journeyRecipe(int level, bool withEnemies, bool withFog);

/// A stored key and a title for each option in which the recipe differs from its level alone.
std::vector<Choice> variationsOf(const Recipe& recipe);

/// A recipe's options take the place of its level's. One that cannot be read counts as absent.
Spec specOf(const Recipe& recipe);
/// Why options that are each in range do not go together, if so.
Result<> checkCombination(const Recipe& recipe);

} // namespace puzzlebox::maze
