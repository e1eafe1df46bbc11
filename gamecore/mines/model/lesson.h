#pragma once

#include "gamecore/mines/model/pattern.h"

#include <QString>
#include <array>
#include <cstdint>
#include <optional>

namespace puzzlebox::mines {

enum class Lesson : std::uint8_t {
    Counting,
    Chords,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reducing,
    Chains,
    MineCount,
    Guessing
};
/// The stored name of each Lesson.
inline constexpr std::array lessonKeys{"counting", "chords",   "1-1",    "1-2",        "1-2-1",
                                       "1-2-2-1",  "reducing", "chains", "mine-count", "guessing"};

struct LessonText {
    Lesson lesson;
    QString title;
    QString idea; ///< What the lesson teaches.
    QString task; ///< What to do with an example.
};

/// In the order in which they are best taken.
std::array<LessonText, lessonKeys.size()> lessons();
LessonText textOf(Lesson lesson);
/// The one that teaches a pattern, if any does.
std::optional<Lesson> lessonOn(Pattern pattern);
/// Nothing after the last.
std::optional<Lesson> lessonAfter(Lesson lesson);

} // namespace puzzlebox::mines
