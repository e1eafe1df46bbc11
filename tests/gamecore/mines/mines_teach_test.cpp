#include "gamecore/mines/coach/example.h"
#include "gamecore/mines/coach/hint.h"
#include "gamecore/mines/coach/prover.h"
#include "gamecore/mines/coach/verdict.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/test_class.h"

#include <map>

namespace mines_teach_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::oracle;
using namespace puzzlebox::testing;

namespace {

std::optional<Technique> easiestTechnique(const Position& position, const std::set<int>& knownMines) {
    for (const Technique technique : {Technique::Single, Technique::Pair, Technique::Chain, Technique::Count})
        if (!settledBy(technique, position, knownMines).empty())
            return technique;
    return std::nullopt;
}

bool holdsAndNeedsEveryNumber(const Deduction& deduction, const Position& position,
                              const std::set<int>& knownMines) {
    const Explanation explanation = explain(deduction, position, Naming::Lit);
    const Cells numbers = explanation.numbers();
    const bool withCount = deduction.pattern == Pattern::Count;
    const Listing listing(position, numbers, knownMines, withCount);
    const auto isNeeded = [&](int number) {
        Cells others = numbers;
        std::erase(others, number);
        return !Listing(position, others, knownMines, withCount).settles(deduction.cell);
    };
    return std::ranges::count(deduction.mine ? explanation.mined : explanation.safe, deduction.cell) == 1 &&
           std::ranges::all_of(
               explanation.safe,
               [&](int cell) { return listing.settles(cell) && listing.chance(cell) == 0; }) &&
           std::ranges::all_of(explanation.mined, [&](int cell) { return listing.chance(cell) == 1; }) &&
           std::ranges::all_of(numbers, isNeeded);
}

} // namespace

class MinesTeachTest : public QObject {
    Q_OBJECT

private slots:
    void everyDeductionIsTheEasiestAndMinimal() {
        Random random(testSeed(1));
        std::map<std::optional<Technique>, int> seen;
        for (int game = 0; game < 120; ++game) {
            const Layout layout = randomLayout({6, 4}, 5, random);
            Position position(layout.size(), 5);
            for (int cell = random.below(5); cell < 24; cell += 5)
                if (!layout.isMine(cell))
                    flood(position, layout, cell);
            std::set<int> flags;
            while (const auto deduction = easiestDeduction(position, *oddsOf(position), 0)) {
                QCOMPARE(techniqueOf(deduction->pattern), easiestTechnique(position, flags));
                QVERIFY(holdsAndNeedsEveryNumber(*deduction, position, flags));
                ++seen[techniqueOf(deduction->pattern)];
                if (deduction->mine) {
                    position.flag(deduction->cell);
                    flags.insert(deduction->cell);
                } else {
                    flood(position, layout, deduction->cell);
                }
            }
            QVERIFY(!easiestTechnique(position, flags));
        }
        QCOMPARE(seen.size(), 4U);
    }

    void hintsSpeakPlainly_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<int>("mines");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("reason");
        QTest::newRow("mine") << QByteArray("1H 11") << 1 << "One number"
                              << "This 1 has only one covered neighbour, so that is its mine.";
        QTest::newRow("safe") << QByteArray("1F1H") << 1 << "One number"
                              << "This 1 already touches one mine, so its other neighbours are safe.";
        QTest::newRow("1-1")
            << QByteArray("HHHHH 111HH 001HH") << 3 << "The 1-1 pattern"
            << "The lower 1 must have one mine in the shaded cells. That is enough for the upper 1 too.";
        QTest::newRow("count") << QByteArray("H1HH") << 1 << "The mine count"
                               << "One mine is left to find. The 1 must have one mine in the shaded cells. "
                                  "That leaves none for any other cell.";
        QTest::newRow("guess") << QByteArray("01H 01F") << 1 << "A guess"
                               << "The shaded cell is the best guess. Its chance of a mine is 50%.";
    }

    void hintsSpeakPlainly() {
        QFETCH(QByteArray, rows);
        QFETCH(int, mines);
        const Hint hint = *hintFor(positionOf(rows, mines), 0);
        QTEST(hint.explanation.title, "title");
        QTEST(hint.explanation.reason, "reason");
    }

    void aHintFirstSaysWhereToLook() {
        QCOMPARE(hintFor(positionOf("1H 11", 1), 0)->whereToLook, "Look at the ringed number.");
        QCOMPARE(hintFor(positionOf("HHHHH 111HH 001HH", 3), 0)->whereToLook,
                 "Look at the ringed numbers together.");
        QVERIFY(hintFor(positionOf("H1HH", 1), 0)->whereToLook.startsWith("Look at how many mines are left"));
    }

    void withoutABoardCellsAreNamedByPlace() {
        const Position position = positionOf("H1HH", 1);
        const Explanation words =
            explain(*easiestDeduction(position, *oddsOf(position), 0), position, Naming::Coordinates);
        QVERIFY(words.reason.contains("The 1 at [1, 0] must have one mine in [0, 0], [2, 0]."));
        QCOMPARE(words.conclusion, "Safe: [3, 0].");
    }

    void aWrongFlagComesFirst() {
        const Hint hint = *hintFor(positionOf("1H1F", 1), 0);
        QCOMPARE(hint.kind, Hint::Kind::WrongFlag);
        QCOMPARE(hint.cell, 3);
        QCOMPARE(hint.explanation.foundMines, Cells{1});
    }

    void aHintLiftsAWrongFlagAndOpensOnlyAGuess() {
        const Position wrong = positionOf("1H1F", 1);
        QCOMPARE(movesOf(*hintFor(wrong, 0), wrong), std::vector{moveOf(Action::Unmark, 3)});
        const Position toss = positionOf("01F 01F", 1);
        const Hint guess = *hintFor(toss, 0);
        QCOMPARE(movesOf(guess, toss),
                 (std::vector{moveOf(Action::Unmark, guess.cell), moveOf(Action::Open, guess.cell)}));
    }

    void aStepIsPractisedInItsLessonOrElseByItsTechnique() {
        const auto practice = [](const Explanation& step) {
            return specOf(practiceFor({.explanation = step}, {{}, {9, 9}, {{"deal", "classic"}}}));
        };
        QVERIFY(practice({.lesson = Lesson::OneTwo, .ringed = {1, 2}}).lesson == Lesson::OneTwo);
        QVERIFY(practice({.ringed = {1}, .boxed = {2}}).technique == Technique::Pair);
        const Spec chain = practice({.ringed = {1, 3}, .boxed = {2}});
        QVERIFY(chain.technique == Technique::Chain && chain.deal == Deal::NoGuess);
    }

    void verdictsTellTheThreeKindsApart() {
        Random random(testSeed(2));
        std::set<Verdict::Kind> seen;
        for (int round = 0; round < 100; ++round) {
            const Position position = smallPosition(random);
            const Listing all(position, openCells(position), {}, true);
            const bool anySafe =
                std::ranges::any_of(all.cells, [&](int cell) { return all.chance(cell) == 0; });
            for (const int cell : all.cells) {
                const auto verdict = verdictOn(position, cell);
                QCOMPARE(verdict.has_value(), all.chance(cell) > 0);
                if (!verdict)
                    continue;
                const auto guess = anySafe ? Verdict::Kind::NeedlessGuess : Verdict::Kind::ForcedGuess;
                QCOMPARE(verdict->kind, all.chance(cell) == 1 ? Verdict::Kind::ProvableMine : guess);
                QCOMPARE(verdict->explanation.reason.isEmpty(), verdict->kind == Verdict::Kind::ForcedGuess);
                if (verdict->kind == Verdict::Kind::NeedlessGuess)
                    QCOMPARE(all.chance(verdict->explanation.safe.at(0)), 0.0);
                QCOMPARE(verdict->explanation.mined, all.chance(cell) == 1 ? Cells{cell} : Cells());
                for (const int found : verdict->explanation.foundMines)
                    QCOMPARE(all.chance(found), 1.0);
                seen.insert(verdict->kind);
            }
        }
        QCOMPARE(seen.size(), 3U);
    }

    void aForcedGuessGivesItsOddsAndTheBest() {
        QCOMPARE(verdictOn(positionOf("H1HHHHH", 2), 0)->sentence,
                 "You had to guess: that cell's chance of a mine was 50%, and the best, shaded, was 25%.");
        QCOMPARE(percentText(0.001), "under 1%");
        QCOMPARE(percentText(0.999), "over 99%");
    }

    void examplesAreFreshAndNeedTheirLesson() {
        const std::map<Lesson, Cells> digits{{Lesson::OneOne, {1, 1}},
                                             {Lesson::OneTwo, {1, 2}},
                                             {Lesson::OneTwoOne, {1, 2, 1}},
                                             {Lesson::OneTwoTwoOne, {1, 2, 2, 1}}};
        Random random(testSeed(3));
        for (const LessonText& text : lessons()) {
            const Puzzle example = drawExample(text.lesson, random);
            QVERIFY(example.layout != drawExample(text.lesson, random).layout);
            const Technique pattern = text.lesson == Lesson::MineCount ? Technique::Count : Technique::Pair;
            QCOMPARE(hardestStep(example.lesson->position, example.layout),
                     text.lesson <= Lesson::Chords ? Technique::Single : pattern);
            Cells shown;
            for (const int cell : example.lesson->numbers)
                shown.push_back(example.lesson->position.number(cell));
            QVERIFY(!shown.empty());
            if (digits.contains(text.lesson))
                QCOMPARE(shown, digits.at(text.lesson));
        }
    }
};

TEST_CLASS(MinesTeachTest)

} // namespace mines_teach_test

#include "mines_teach_test.moc"
