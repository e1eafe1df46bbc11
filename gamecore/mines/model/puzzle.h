#pragma once

#include "gamecore/mines/generate/deal.h"
#include "gamecore/mines/model/lesson.h"
#include "gamecore/mines/model/position.h"

namespace puzzlebox::mines {

/// A board whose mines wait for the first click.
struct Undealt {
    Size size;
    int mines = 0;
    Deal deal = Deal::NoGuess;
    std::optional<Technique> technique;
    std::uint64_t seed = 0;
};

/// Where a lesson takes up a board that is already partly played.
struct LessonStart {
    Lesson lesson;
    Position position;
    std::vector<int> numbers; ///< Where the lesson's idea applies.
};

/// A board with its mines laid.
struct Puzzle {
    Layout layout;
    std::optional<int> start; ///< A cell known to be safe.
    Deal deal = Deal::Classic;
    std::optional<LessonStart> lesson;
    /// A position that came without its mines. The layout is then only one of those that fit it.
    std::optional<Position> given;
};

} // namespace puzzlebox::mines
