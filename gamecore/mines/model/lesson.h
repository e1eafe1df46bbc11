#pragma once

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
    MineCount
};
/// The stored name of each Lesson.
inline constexpr std::array lessonKeys{"counting", "chords",  "1-1",      "1-2",
                                       "1-2-1",    "1-2-2-1", "reducing", "mine-count"};

struct LessonText {
    Lesson lesson;
    QString title;
    QString idea; ///< What the lesson teaches.
    QString task; ///< What to do with an example.
};

/// In the order in which they are best taken.
std::array<LessonText, lessonKeys.size()> lessons();
LessonText textOf(Lesson lesson);
/// Nothing after the last.
std::optional<Lesson> lessonAfter(Lesson lesson);

} // namespace puzzlebox::mines
