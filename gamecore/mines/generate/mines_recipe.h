#pragma once

#include "gamecore/mines/model/puzzle.h"
#include "gamecore/play/rulebook.h"

namespace puzzlebox::mines {

/// In the order of Deal.
std::vector<Choice> dealChoices();
/// No technique, then in the order of Technique.
std::vector<Choice> techniqueChoices();
/// No lesson, then in the order of Lesson.
std::vector<Choice> lessonChoices();

Choice choiceOf(Deal deal);
Choice choiceOf(std::optional<Technique> technique);
Choice choiceOf(std::optional<Lesson> lesson);

// What a recipe's options mean. An absent or unknown choice is the first.

int minesOf(const Recipe& recipe);
/// Nothing if there is none, or it is not a cell of the board.
std::optional<int> startOf(const Recipe& recipe);
Deal dealOf(const Recipe& recipe);
std::optional<Technique> techniqueOf(const Recipe& recipe);
std::optional<Lesson> lessonOf(const Recipe& recipe);
Undealt undealtOf(const Recipe& recipe, std::uint64_t seed);

// The same level with one choice changed, and with any other that would contradict it.

Recipe withDeal(Recipe recipe, Deal deal);
Recipe withTechnique(Recipe recipe, std::optional<Technique> technique);
Recipe withLesson(Recipe recipe, std::optional<Lesson> lesson);

/// Why the recipe's deal is likely to fail, if it is.
QString doubtAbout(const Recipe& recipe);

struct Alternative {
    QString title;
    Recipe recipe;
};

/// What to offer a player whose deal failed.
std::vector<Alternative> alternativesTo(const Recipe& recipe);

} // namespace puzzlebox::mines
