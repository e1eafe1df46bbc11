#pragma once

#include <QString>
#include <array>
#include <cstdint>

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

struct LessonText {
    Lesson lesson;
    QString key; ///< Stored, so never translated.
    QString title;
    QString idea; ///< What the lesson teaches.
    QString task; ///< What to do with an example.
};

/// In the order in which they are best taken, which is also that of Lesson.
std::array<LessonText, 8> lessons();

} // namespace puzzlebox::mines
