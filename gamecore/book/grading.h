#pragma once

#include <optional>

/// On paper every game has five levels, counted from 0 and shown as one to five stars.
namespace puzzlebox::book {

constexpr int levelCount = 5;
constexpr int youngestAge = 2;
constexpr int oldestChild = 12;
constexpr int oldestAge = 120;

struct Levels {
    int easiest = 0;
    int hardest = 0;

    friend bool operator==(Levels, Levels) = default;
};

Levels levelsForAge(std::optional<int> age);

/// Where a puzzle stands on the way up.
struct Step {
    int level = 0;
    double share = 0; ///< How far through that level's puzzles, from 0 to below 1.
};

/// The levels share the puzzles evenly. The first is at the easiest and the last at the hardest.
Step stepOf(int puzzle, int puzzles, Levels levels);

} // namespace puzzlebox::book
