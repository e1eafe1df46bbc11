#pragma once

#include "gamecore/play/playthrough.h"

namespace puzzlebox {

/// What a game took, in moves.
struct Toil {
    int needed = 0; ///< To finish it from the start.
    int wasted = 0; ///< Those so far that brought the end no nearer.
};

/// A game's boards for a child, from the easiest up, each hardly harder than the one before.
struct Ladder {
    std::vector<Recipe> rungs;
    /// Where a child of three begins, one of four, and so on. The last stands for any who are older.
    std::vector<int> startsByAge;
    /// Only ever asked about one of the rungs' boards, so it may search.
    Toil (*toilOf)(const History& history) = nullptr;

    /// An age of 0 is unknown.
    int startFor(int age) const;
    /// Whether the recipe is that rung's, in whatever picture.
    bool isAt(int rung, const Recipe& recipe) const;
    /// Where a child stands after winning or leaving a game that they began on `rung`. A board that did not
    /// come from there says nothing.
    int after(int rung, const Playthrough& played, int hints) const;
};

enum class Going : std::uint8_t { Clean, Fair, Struggle };

/// A game that was left is a struggle only after wrong tries or many hints: a child may just want another
/// picture.
Going goingOf(Toil toil, int hints, bool won);

} // namespace puzzlebox
