#pragma once

#include "gamecore/mines/generate/spec.h"
#include "gamecore/play/rulebook.h"

/// What Minesweeper's Recipe can say.
namespace puzzlebox::mines {

std::vector<Option> options();

/// The option that makes the game hide-and-seek, and names who hides.
inline constexpr auto hiderOption = "hider";
/// Each key is that of a character's drawing.
std::vector<Choice> allHiders();

/// An option that cannot be read counts as absent.
Spec specOf(const Recipe& recipe);
/// Why options that are each in range do not go together, if so.
Result<> checkCombination(const Recipe& recipe);
/// The spec of a board that a file describes, which is held to the limits of any recipe.
Result<Spec> checkedSpecOf(const Recipe& recipe);

Choice choiceOf(Deal deal);
Choice choiceOf(Technique technique);
Choice choiceOf(Lesson lesson);

// The same level with one choice changed, and with any other that would contradict it.

Recipe withDeal(Recipe recipe, Deal deal);
Recipe withTechnique(Recipe recipe, std::optional<Technique> technique);
Recipe withLesson(Recipe recipe, std::optional<Lesson> lesson);

/// Why the spec's deal is likely to fail, if it is.
QString doubtAbout(const Spec& spec);

struct Alternative {
    QString title;
    Recipe recipe;
};

/// What to offer a player whose deal failed.
std::vector<Alternative> alternativesTo(const Recipe& recipe);

} // namespace puzzlebox::mines
