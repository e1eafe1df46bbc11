#include "gamecore/mines/model/lesson.h"

#include "gamecore/base/text.h"

#include <algorithm>

namespace puzzlebox::mines {

std::array<LessonText, lessonKeys.size()> lessons() {
    return {{
        {Lesson::Counting, MinesText::tr("Counting"),
         MinesText::tr(
             "A number counts the mines in the cells around it. If it has only that many covered "
             "neighbours, they are all mines. Once its mines are found, its other neighbours are safe."),
         MinesText::tr("Find the mine beside the ringed number, then open every safe cell.")},
        {Lesson::Chords, MinesText::tr("Flags and chords"),
         MinesText::tr(
             "A right click flags a mine. When a number has all its flags, a chord opens its other "
             "neighbours at once: click the number with the middle button or with both, or press Space."),
         MinesText::tr("Flag the mine beside the ringed number, chord on the number, and clear the board.")},
        {Lesson::OneOne, MinesText::tr("1-1"),
         MinesText::tr(
             "When one 1 has its mine in two cells, and the 1 beside it touches both, that is its mine "
             "too. The second 1's other neighbours are safe."),
         MinesText::tr("Start at the ringed numbers, and clear the board.")},
        {Lesson::OneTwo, MinesText::tr("1-2"),
         MinesText::tr(
             "A 1 and a 2 along a wall share two cells, which can hold only one mine. So the cell past "
             "the 2 is a mine, and the cell past the 1 is safe."),
         MinesText::tr("Start at the ringed numbers, and clear the board.")},
        {Lesson::OneTwoOne, MinesText::tr("1-2-1"),
         MinesText::tr(
             "This is the 1-2 pattern from both sides. The mines face the two 1s, and the cell that "
             "faces the 2 is safe."),
         MinesText::tr("Start at the ringed numbers, and clear the board.")},
        {Lesson::OneTwoTwoOne, MinesText::tr("1-2-2-1"),
         MinesText::tr(
             "This is the 1-2 pattern from both ends. The mines face the two 2s, and the cells that "
             "face the 1s are safe."),
         MinesText::tr("Start at the ringed numbers, and clear the board.")},
        {Lesson::Reducing, MinesText::tr("Reducing a pattern"),
         MinesText::tr(
             "Take from each number the mines already found around it. A 3 with two flags acts as a 1, "
             "and the patterns that you know appear again."),
         MinesText::tr("Reduce the ringed numbers to 1-1 or 1-2, and clear the board.")},
        {Lesson::MineCount, MinesText::tr("The mine count"),
         MinesText::tr(
             "Near the end, the counter is one more clue. If the numbers need all the mines that are "
             "left, every other cell is safe."),
         MinesText::tr("Compare the mines left with the ringed numbers, and clear the board.")},
    }};
}

LessonText textOf(Lesson lesson) {
    const auto all = lessons();
    return *std::ranges::find(all, lesson, &LessonText::lesson);
}

std::optional<Lesson> lessonAfter(Lesson lesson) {
    const auto all = lessons();
    const auto next = std::ranges::find(all, lesson, &LessonText::lesson) + 1;
    return next == all.end() ? std::nullopt : std::optional(next->lesson);
}

} // namespace puzzlebox::mines
