#include "gamecore/mines/coach/example.h"

#include "gamecore/mines/coach/walkthrough.h"
#include "gamecore/mines/generate/deal.h"
#include "gamecore/mines/generate/trial.h"
#include "gamecore/mines/model/field.h"
#include "gamecore/mines/solver/guess/guess.h"

namespace puzzlebox::mines {
namespace {

constexpr Size size{8, 6};
constexpr int mineCount = 8;
using Cells = std::vector<int>;

/// A 1 with one covered neighbour; for a chord, a 1 beside that mine with more cells to open.
Cells firstSteps(const Position& position, bool forChord) {
    Reasoner known(position);
    const auto clues = known.clues();
    for (const Clue& plain : clues) {
        if (plain.need != 1 || countOf[plain.around] != 1)
            continue;
        if (!forChord)
            return {plain.cell};
        Cells chord;
        size.forEachAround(plain.cell + known.compass().step(std::countr_zero(plain.around)), [&](int cell) {
            if (position.isOpen(cell) && position.number(cell) == 1 &&
                countOf[known.unknownAround(cell)] >= 3)
                chord = {cell};
        });
        if (!chord.empty())
            return chord;
    }
    return {};
}

/// The digits in a line, with no mine found beside them, and covered cells along one side only.
Cells alongWall(const Position& position, const Reasoner& known, const Cells& digits) {
    constexpr std::array<std::pair<Point, Around>, 4> walls{
        {{{1, 0}, 0x07}, {{1, 0}, 0xE0}, {{0, 1}, 0x29}, {{0, 1}, 0x94}}};
    for (int first = 0; first < size.cells(); ++first)
        for (const auto& [way, wall] : walls) {
            Cells line;
            for (Point at = size.pointOf(first); size.contains(at) && line.size() < digits.size();
                 at = at + way) {
                const int cell = size.cellAt(at);
                const int digit = digits[line.size()];
                if (!position.isOpen(cell) || position.number(cell) != digit || known.need(cell) != digit ||
                    known.unknownAround(cell) != wall)
                    break;
                line.push_back(cell);
            }
            if (line.size() == digits.size())
                return line;
        }
    return {};
}

/// The easiest proof, if it is one step of what the lesson teaches, so that a hint teaches the same.
std::optional<Proof> proofTaughtBy(Lesson lesson, const Position& position) {
    auto proof = easiestProof(position, 0, provenFlags(position, *oddsOf(position)));
    return proof && proof->steps.size() == 1 && lessonOn(proof->pattern()) == lesson ? proof : std::nullopt;
}

/// The numbers of that proof, if it is small and needs no supposing.
Cells byEasiestProof(const Position& position, Lesson lesson) {
    const auto proof = proofTaughtBy(lesson, position);
    if (!proof)
        return {};
    const Deduction& step = proof->steps.front();
    const size_t mostNumbers = lesson == Lesson::Chains ? 3 : 2;
    const bool small = lesson != Lesson::Reducing || step.clues.front().need * step.clues.back().need <= 2;
    if (step.clues.size() > mostNumbers || !small)
        return {};
    return walkThrough(*proof, position).pages.back().shaded.empty() ? Cells() : step.numbers();
}

/// The numbers that are left, if one cell is clearly the safest guess and single numbers finish from it.
Cells aroundClearGuess(const Position& position, Trial& trial, const Layout& layout) {
    constexpr int mostCellsToWeigh = 7;
    constexpr double clearMargin = 0.15;
    Reasoner& known = trial.knowledge();
    if (known.unknownCount() > mostCellsToWeigh)
        return {};
    const Odds odds = *oddsOf(position);
    const int safest = *safestCell(position, odds);
    for (int cell = 0; cell < size.cells(); ++cell)
        if (cell != safest && known.isUnknown(cell) &&
            odds.chances[cell] < odds.chances[safest] + clearMargin)
            return {};
    if (!odds.safe.empty() || layout.isMine(safest) || bestCell(position, odds) != safest)
        return {};
    Cells numbers;
    for (const Clue& clue : known.clues())
        numbers.push_back(clue.cell);
    std::ranges::sort(numbers);
    return trial.playOn(layout, safest, Technique::Single) ? numbers : Cells();
}

Cells patternIn(const Position& position, const Reasoner& known, Lesson lesson) {
    switch (lesson) {
    case Lesson::OneTwo: return alongWall(position, known, {1, 2});
    case Lesson::OneTwoOne: return alongWall(position, known, {1, 2, 1});
    case Lesson::OneTwoTwoOne: return alongWall(position, known, {1, 2, 2, 1});
    default: return byEasiestProof(position, lesson);
    }
}

/// Opens what the lesson's numbers prove by themselves, and plays on with single numbers.
bool finishesAfter(const Cells& numbers, Lesson lesson, Trial& trial, const Layout& layout) {
    Reasoner& known = trial.knowledge();
    std::vector<Clue> clues;
    for (const int cell : numbers)
        clues.push_back(known.clueAt(cell));
    Census census(size);
    if (lesson == Lesson::MineCount) {
        takeCensus(known, census);
        applyCensus(known, census);
    } else {
        applySweep(known, census.sweep(clues));
    }
    const auto safe = known.takeSafe();
    return safe && trial.playOn(layout, *safe, Technique::Single);
}

std::optional<LessonStart> startIn(const Layout& layout, int start, Lesson lesson, Trial& trial) {
    constexpr int mostCellsLeft = 24;
    const bool easy = trial.play(layout, start, Technique::Single).has_value();
    if (lesson == Lesson::Counting || lesson == Lesson::Chords) {
        const Position position = positionAfterOpening(layout, start);
        const Cells numbers = easy ? firstSteps(position, lesson == Lesson::Chords) : Cells();
        const int covered = Reasoner(position).unknownCount();
        if (numbers.empty() || covered > mostCellsLeft || covered < mineCount + 5)
            return std::nullopt;
        return LessonStart{lesson, position, numbers};
    }
    if (easy || trial.knowledge().unknownCount() > mostCellsLeft)
        return std::nullopt;
    Position position = trial.position(layout);
    for (int cell = 0; cell < size.cells(); ++cell)
        if (trial.knowledge().fact(cell) == Reasoner::Fact::Mine)
            position.flag(cell);
    const bool guessing = lesson == Lesson::Guessing;
    const Cells numbers =
        guessing ? aroundClearGuess(position, trial, layout) : patternIn(position, trial.knowledge(), lesson);
    if (numbers.empty() || (!guessing && !finishesAfter(numbers, lesson, trial, layout)))
        return std::nullopt;
    if (!guessing && !proofTaughtBy(lesson, position))
        return std::nullopt;
    return LessonStart{lesson, position, numbers};
}

} // namespace

Puzzle drawExample(Lesson lesson, Random& random) {
    Trial trial(size, mineCount);
    while (true) {
        const int start = random.below(size.cells());
        const Layout layout = *dealLayout({size, mineCount, start, Deal::Opening}, random);
        if (auto lessonStart = startIn(layout, start, lesson, trial))
            return {layout, std::nullopt, lesson == Lesson::Guessing ? Deal::Opening : Deal::NoGuess,
                    std::move(lessonStart)};
    }
}

} // namespace puzzlebox::mines
