#pragma once

#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/model/lesson.h"
#include "gamecore/mines/model/position.h"

namespace puzzlebox::mines {

/// What a deal promises of the first click.
enum class Deal : std::uint8_t {
    NoGuess, ///< It opens an area, and reasoning can finish the board from there.
    Opening, ///< It opens an area.
    Classic  ///< It is safe.
};
/// The stored name of each Deal.
inline constexpr std::array dealKeys{"no-guess", "opening", "classic"};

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
    /// The friend who hides in place of each mine. With one, opening a mine finds it, and nothing loses.
    QString hider;
};

} // namespace puzzlebox::mines
