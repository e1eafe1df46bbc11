#include "gamecore/mines/coach/lesson_check.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/review.h"
#include "gamecore/mines/solver/guess/guess.h"
#include "gamecore/mines/solver/search.h"

namespace puzzlebox::mines {
namespace {

/// Whether the lesson's numbers, with single numbers after them, show that the cell is safe.
bool followsFromLesson(const LessonStart& start, int cell) {
    Reasoner known(start.position);
    known.applySingles();
    std::vector<Clue> clues(start.numbers.size());
    std::ranges::transform(start.numbers, clues.begin(), [&](int number) { return known.clueAt(number); });
    std::erase_if(clues, [](const Clue& clue) { return clue.around == 0; });
    Census census(known.size());
    applySweep(known, census.sweep(clues));
    known.applySingles();
    return known.fact(cell) == Reasoner::Fact::Safe;
}

std::optional<QString> shortfallOf(const Moment& moment, const LessonStart& start, bool first) {
    const auto odds = oddsOf(moment.before);
    if (!odds)
        return odds.error().message;
    const double allowed = odds->chances[*safestCell(moment.before, *odds)] * (1 + 1e-9);
    for (const int cell : moment.cells) {
        if (odds->chances[cell] > allowed)
            return allowed > 0 ? MinesText::tr("That was lucky: another cell was a safer guess.")
                               : MinesText::tr(
                                     "That took some luck: you opened a cell before it was sure to be safe.");
        if (first && start.lesson >= Lesson::OneOne && start.lesson <= Lesson::Chains &&
            !followsFromLesson(start, cell))
            return MinesText::tr("You found another way. To pass, begin with the ringed numbers.");
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> lessonShortfall(const History& history) {
    if (history.score(history.lastMs()).status == Status::Lost || history.isAssisted())
        return MinesText::tr("Now try one on your own, with no help and no second try.");
    const GamePtr replay = history.game().restarted();
    const auto& game = replay->as<MinesGame>();
    const LessonStart& start = *game.lesson();
    bool first = true;
    bool chorded = false;
    for (const Move move : history.standing()) {
        replay->play(move);
        chorded = chorded || move == moveOf(Action::Chord, move.cell);
        if (const auto moment = lastMoment(game))
            if (auto shortfall = shortfallOf(*moment, start, std::exchange(first, false)))
                return shortfall;
    }
    if (start.lesson == Lesson::Chords && !chorded)
        return MinesText::tr("To pass, flag a mine and then chord on a number beside it.");
    return std::nullopt;
}

} // namespace puzzlebox::mines
