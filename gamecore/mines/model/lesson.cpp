#include "gamecore/mines/model/lesson.h"

#include "gamecore/base/text.h"

#include <algorithm>

namespace puzzlebox::mines {

std::array<LessonText, lessonKeys.size()> lessons() {
    return {{
        {Lesson::Counting, MinesText::tr("Counting"),
         MinesText::tr(
             "A number counts the mines in the eight cells around it, corners too. If only that many of them "
             "are covered, they are all mines. Once its mines are found, the others are safe."),
         MinesText::tr("Flag the mine beside the ringed number with a right click. Then click every safe "
                       "cell to open it.")},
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
         MinesText::tr("A 1 and a 2 that face a row of covered cells share two of them, which can hold only "
                       "one mine. So the cell past the 2 is a mine, and the cell past the 1 is safe."),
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
        {Lesson::Chains, MinesText::tr("Chains"),
         MinesText::tr("When no two numbers are enough, pass a thought along. One number has at least, or at "
                       "most, so many mines in the cells that it shares. That tells the next number "
                       "something about its other cells."),
         MinesText::tr("Work from one ringed number to the next, and clear the board.")},
        {Lesson::MineCount, MinesText::tr("The mine count"),
         MinesText::tr(
             "Near the end, the counter is one more clue. If the numbers need all the mines that are "
             "left, every other cell is safe."),
         MinesText::tr("Compare the mines left with the ringed numbers, and clear the board.")},
        {Lesson::Guessing, MinesText::tr("Choosing a guess"),
         MinesText::tr(
             "When no cell is sure, take the smallest risk. Try the ways in which the mines that are left "
             "could fit the numbers, and pick a cell that is a mine in the fewest of them."),
         MinesText::tr("Open the cell least likely to be a mine, then clear the board.")},
    }};
}

LessonText textOf(Lesson lesson) {
    const auto all = lessons();
    return *std::ranges::find(all, lesson, &LessonText::lesson);
}

std::optional<Lesson> lessonOn(Pattern pattern) {
    switch (pattern) {
    case Pattern::Single: return Lesson::Counting;
    case Pattern::OneOne: return Lesson::OneOne;
    case Pattern::OneTwo: return Lesson::OneTwo;
    case Pattern::OneTwoOne: return Lesson::OneTwoOne;
    case Pattern::OneTwoTwoOne: return Lesson::OneTwoTwoOne;
    case Pattern::Reduction: return Lesson::Reducing;
    case Pattern::Chain: return Lesson::Chains;
    case Pattern::Count: return Lesson::MineCount;
    case Pattern::Pair: break;
    }
    return std::nullopt;
}

std::optional<Lesson> lessonAfter(Lesson lesson) {
    const auto all = lessons();
    const auto next = std::ranges::find(all, lesson, &LessonText::lesson) + 1;
    return next == all.end() ? std::nullopt : std::optional(next->lesson);
}

} // namespace puzzlebox::mines
