#include "gamecore/mines/model/lesson.h"

#include "gamecore/base/text.h"

#include <algorithm>

namespace puzzlebox::mines {

std::array<LessonText, lessonKeys.size()> lessons() {
    return {{
        {Lesson::Counting, Text::tr("Counting"),
         Text::tr("A number counts the mines in the cells around it. If it has only that many covered "
                  "neighbours, they are all mines. Once its mines are found, its other neighbours are safe."),
         Text::tr("Find the mine beside the ringed number, then open every safe cell.")},
        {Lesson::Chords, Text::tr("Flags and chords"),
         Text::tr(
             "A right click flags a mine. When a number has all its flags, a chord opens its other "
             "neighbours at once: click the number with the middle button or with both, or press Space."),
         Text::tr("Flag the mine beside the ringed number, chord on the number, and clear the board.")},
        {Lesson::OneOne, Text::tr("1-1"),
         Text::tr("When one 1 has its mine in two cells, and the 1 beside it touches both, that is its mine "
                  "too. The second 1's other neighbours are safe."),
         Text::tr("Start at the ringed numbers, and clear the board.")},
        {Lesson::OneTwo, Text::tr("1-2"),
         Text::tr("A 1 and a 2 along a wall share two cells, which can hold only one mine. So the cell past "
                  "the 2 is a mine, and the cell past the 1 is safe."),
         Text::tr("Start at the ringed numbers, and clear the board.")},
        {Lesson::OneTwoOne, Text::tr("1-2-1"),
         Text::tr("This is the 1-2 pattern from both sides. The mines face the two 1s, and the cell that "
                  "faces the 2 is safe."),
         Text::tr("Start at the ringed numbers, and clear the board.")},
        {Lesson::OneTwoTwoOne, Text::tr("1-2-2-1"),
         Text::tr("This is the 1-2 pattern from both ends. The mines face the two 2s, and the cells that "
                  "face the 1s are safe."),
         Text::tr("Start at the ringed numbers, and clear the board.")},
        {Lesson::Reducing, Text::tr("Reducing a pattern"),
         Text::tr("Take from each number the mines already found around it. A 3 with two flags acts as a 1, "
                  "and the patterns that you know appear again."),
         Text::tr("Reduce the ringed numbers to 1-1 or 1-2, and clear the board.")},
        {Lesson::MineCount, Text::tr("The mine count"),
         Text::tr("Near the end, the counter is one more clue. If the numbers need all the mines that are "
                  "left, every other cell is safe."),
         Text::tr("Compare the mines left with the ringed numbers, and clear the board.")},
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
