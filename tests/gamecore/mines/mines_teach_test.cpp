#include "gamecore/mines/coach/example.h"
#include "gamecore/mines/coach/hint.h"
#include "gamecore/mines/coach/lesson_check.h"
#include "gamecore/mines/coach/proof_json.h"
#include "gamecore/mines/coach/verdict.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/solver/guess/guess.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/test_class.h"

#include <map>

namespace mines_teach_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::oracle;
using namespace puzzlebox::testing;

namespace {

/// Each position on the way through small games, as a player meets them who never flags or guesses.
std::vector<Position> positionsInPlay(Random& random, int games) {
    std::vector<Position> positions;
    for (int game = 0; game < games; ++game) {
        const Layout layout = randomLayout({6, 4}, 5, random);
        Position position(layout.size(), 5);
        for (int cell = random.below(5); cell < 24; cell += 5)
            if (!layout.isMine(cell))
                flood(position, layout, cell);
        positions.push_back(position);
        while (const auto proof = easiestProof(position, 0)) {
            flood(position, layout, proof->cell());
            positions.push_back(position);
        }
    }
    return positions;
}

/// The easiest technique that reaches a safe cell, with the mines that it and the easier ones find.
std::optional<Technique> easiestToSafeCell(const Position& position) {
    std::set<int> mines;
    for (const Technique limit : {Technique::Single, Technique::Pair, Technique::Chain, Technique::Count})
        for (size_t before = SIZE_MAX; std::exchange(before, mines.size()) != mines.size();) {
            auto settled = settledBy(Technique::Single, position, mines);
            settled.merge(settledBy(limit, position, mines));
            for (const auto& [cell, mine] : settled) {
                if (!mine)
                    return limit;
                mines.insert(cell);
            }
        }
    return std::nullopt;
}

/// The cells that a listing settles, with their chance of a mine.
using Certain = std::map<int, double>;

Certain certainIn(const Listing& listing) {
    Certain certain;
    for (const int cell : listing.cells)
        if (const double chance = listing.chance(cell); chance == 0 || chance == 1)
            certain[cell] = chance;
    return certain;
}

bool allAre(const Cells& cells, double chance, const Certain& certain) {
    return std::ranges::all_of(
        cells, [&](int cell) { return certain.contains(cell) && certain.at(cell) == chance; });
}

bool eachFollows(const std::vector<Deduction>& steps, const Position& position) {
    std::set<int> mines;
    for (const Deduction& step : steps) {
        const Certain certain = certainIn({position, step.numbers(), mines, step.pattern == Pattern::Count});
        Cells fresh = step.mined;
        std::erase_if(fresh, [&](int cell) { return mines.contains(cell); });
        if (!allAre(fresh, 1, certain) || !allAre(step.safe, 0, certain))
            return false;
        mines.insert(fresh.begin(), fresh.end());
    }
    return true;
}

std::vector<Deduction> stepsIn(const QJsonArray& json, Size size) {
    const auto cellsIn = [&](const QJsonValue& list) {
        Cells cells;
        for (const QJsonValue at : list.toArray())
            cells.push_back(size.cellAt({at[0].toInt(), at[1].toInt()}));
        return cells;
    };
    std::vector<Deduction> steps;
    for (const QJsonValue step : json) {
        steps.push_back({.pattern = step["count"].toBool() ? Pattern::Count : Pattern::Chain,
                         .mined = cellsIn(step["mined"]),
                         .safe = cellsIn(step["safe"])});
        for (const int number : cellsIn(step["numbers"]))
            steps.back().clues.push_back({number});
    }
    return steps;
}

/// What it shows as settled is so, and each mark that it speaks of is there to be seen.
bool isTrueAndVisible(const Explanation& page, const Certain& all) {
    const auto isSeen = [&](int cell) {
        return std::ranges::count(page.safe, cell) + std::ranges::count(page.mined, cell) +
                   std::ranges::count(page.foundMines, cell) ==
               0;
    };
    const auto shows = [&](Sign sign, const Cells& cells) {
        return !page.sentence.contains(textOf(sign)) ||
               (!cells.empty() && std::ranges::all_of(cells, isSeen));
    };
    return allAre(page.safe, 0, all) && allAre(page.foundSafe, 0, all) && allAre(page.mined, 1, all) &&
           allAre(page.foundMines, 1, all) && shows(Sign::Shaded, page.shaded) &&
           shows(Sign::Striped, page.striped);
}

QStringList sentencesOf(const Walkthrough& walk) {
    QStringList sentences;
    for (const Explanation& page : walk.pages)
        sentences << withoutSigns(page.sentence);
    return sentences;
}

void play(History& history, const std::vector<Move>& moves) {
    for (const Move move : moves)
        history.append({Event::Kind::Move, 0, move});
}

} // namespace

class MinesTeachTest : public QObject {
    Q_OBJECT

private slots:
    void aProofIsTheEasiestAndNeedsEveryStep() {
        Random random(testSeed(1));
        std::set<std::optional<Technique>> seen;
        for (const Position& position : positionsInPlay(random, 60)) {
            const auto proof = easiestProof(position, 0);
            const auto technique = proof ? std::optional(techniqueOf(proof->pattern())) : std::nullopt;
            QCOMPARE(technique, easiestToSafeCell(position));
            seen.insert(technique);
            if (!proof)
                continue;
            QVERIFY(eachFollows(proof->steps, position));
            const auto printed = stepsIn(proofToJson(*proof, position), position.size());
            QVERIFY(eachFollows(printed, position) && !printed.back().safe.empty());
            std::set<int> claimed;
            for (const auto& step : printed)
                for (const int mine : step.mined)
                    QVERIFY(claimed.insert(mine).second);
            for (int spare = 0; spare + 1 < std::ssize(printed); ++spare) {
                auto others = printed;
                others.erase(others.begin() + spare);
                QVERIFY(printed[spare].safe.empty() && !eachFollows(others, position));
            }
        }
        QCOMPARE(seen.size(), 5U);
    }

    void everyCertainCellCanBeAskedAbout() {
        Random random(testSeed(4));
        for (const Position& position : positionsInPlay(random, 40)) {
            const Listing all(position, openCells(position), {}, true);
            const Certain certain = certainIn(all);
            for (const int cell : all.cells) {
                const auto walk = walkThroughCell(cell, position);
                QCOMPARE(walk.has_value(), all.settles(cell));
                if (!walk)
                    continue;
                const Explanation& last = walk->pages.back();
                QCOMPARE(std::ranges::count(all.chance(cell) == 1 ? last.mined : last.safe, cell), 1);
                for (const Explanation& page : walk->pages)
                    QVERIFY2(isTrueAndVisible(page, certain), qPrintable(page.sentence));
            }
        }
    }

    void aHintAlwaysLeadsToACellToOpen() {
        Random random(testSeed(5));
        for (const Position& position : positionsInPlay(random, 60)) {
            const Listing all(position, openCells(position), {}, true);
            const Certain certain = certainIn(all);
            const auto hint = hintFor(position, 0);
            QCOMPARE(!hint, allAre(all.cells, 1, certain));
            if (!hint)
                continue;
            QVERIFY(std::ranges::count(movesOf(*hint, position), moveOf(Action::Open, hint->cell)) == 1);
            QVERIFY(hint->walkthrough.pages.front().safe.empty());
            for (const Explanation& page : hint->walkthrough.pages)
                QVERIFY2(isTrueAndVisible(page, certain), qPrintable(page.sentence));
        }
    }

    void patternsHaveTheirNames_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<int>("mines");
        QTest::addColumn<QString>("key");
        QTest::newRow("one") << QByteArray("1H1H") << 1 << "single";
        QTest::newRow("1-1") << QByteArray("HHHHH 111HH 001HH") << 3 << "1-1";
        QTest::newRow("1-4") << QByteArray("HHHH H14H HHHH") << 4 << "pair";
        QTest::newRow("1-2-1") << QByteArray("HHH 121") << 2 << "1-2-1";
        QTest::newRow("count") << QByteArray("H1HH") << 1 << "count";
    }

    void patternsHaveTheirNames() {
        QFETCH(QByteArray, rows);
        QFETCH(int, mines);
        const Pattern pattern = easiestProof(positionOf(rows, mines), 0)->pattern();
        QTEST(QString(patternKeys[static_cast<size_t>(pattern)]), "key");
    }

    void hintsSpeakPlainly() {
        const auto hint = [](const char* rows, int mines) {
            return sentencesOf(hintFor(positionOf(rows, mines), 0)->walkthrough);
        };
        QCOMPARE(
            hint("1F1H", 1),
            (QStringList{"Look at the ringed 1. Does it need any more mines?",
                         "The ringed 1 already touches one mine, so the other cells around it are safe."}));
        QCOMPARE(hint("HHHHH 111HH 001HH", 3).mid(1),
                 (QStringList{"The ringed 1 needs one mine, and has room only in the yellow cells.",
                              "The boxed 1 gets one mine from the yellow cells and needs no more, so the "
                              "other cells around it are safe."}));
        QCOMPARE(hint("H1HH", 1).back(),
                 "That puts all the mines that are left in the yellow cells, so every other cell is safe.");
        QCOMPARE(hint("01H 01F", 1).back(),
                 "Your best guess is the yellow cell: its chance of a mine is 50%.");
    }

    void withoutABoardCellsAreNamedByPlace() {
        const Position position = positionOf("H1HH", 1);
        const QString why = proofToJson(*easiestProof(position, 0), position).last()["why"].toString();
        QVERIFY(why.contains("The 1 at [1, 0] needs one mine, and has room only in [0, 0], [2, 0]."));
        QVERIFY(why.endsWith("Safe: [3, 0]."));
    }

    void aWrongFlagComesFirst() {
        const Position wrong = positionOf("1H1F", 1);
        const Hint hint = *hintFor(wrong, 0);
        QCOMPARE(hint.kind, Hint::Kind::WrongFlag);
        QCOMPARE(hint.walkthrough.pages.back().foundMines, Cells{1});
        QCOMPARE(movesOf(hint, wrong), (std::vector{moveOf(Action::Unmark, 3), moveOf(Action::Open, 3)}));
    }

    void aStepIsPractisedInItsLessonOrElseByItsTechnique() {
        const Recipe recipe{{}, {9, 9}, {{"deal", "classic"}}};
        QVERIFY(specOf(practiceFor(Pattern::OneTwo, recipe)).lesson == Lesson::OneTwo);
        const Spec pair = specOf(practiceFor(Pattern::Pair, recipe));
        QVERIFY(pair.technique == Technique::Pair && pair.deal == Deal::NoGuess);
    }

    void verdictsTellTheThreeKindsApart() {
        Random random(testSeed(2));
        std::set<Verdict::Kind> seen;
        for (int round = 0; round < 100; ++round) {
            const Position position = smallPosition(random);
            const Listing all(position, openCells(position), {}, true);
            const Certain certain = certainIn(all);
            const bool anySafe =
                std::ranges::any_of(all.cells, [&](int cell) { return all.chance(cell) == 0; });
            for (const int cell : all.cells) {
                const auto verdict = verdictOn(position, cell);
                QCOMPARE(verdict.has_value(), all.chance(cell) > 0);
                if (!verdict)
                    continue;
                const auto guess = anySafe ? Verdict::Kind::NeedlessGuess : Verdict::Kind::ForcedGuess;
                QCOMPARE(verdict->kind, all.chance(cell) == 1 ? Verdict::Kind::ProvableMine : guess);
                const auto& pages = verdict->walkthrough.pages;
                QCOMPARE(pages.size() == 1, verdict->kind == Verdict::Kind::ForcedGuess);
                QCOMPARE(pages.front().safe.size(), verdict->kind == Verdict::Kind::NeedlessGuess ? 1U : 0U);
                QCOMPARE(pages.front().mined, all.chance(cell) == 1 ? Cells{cell} : Cells());
                QVERIFY(std::ranges::all_of(
                    pages, [&](const Explanation& page) { return isTrueAndVisible(page, certain); }));
                seen.insert(verdict->kind);
            }
        }
        QCOMPARE(seen.size(), 3U);
    }

    void theGuessThatAHintNamesIsJudgedRight() {
        Random random(testSeed(6));
        int guesses = 0;
        for (const Position& position : positionsInPlay(random, 60))
            if (const auto hint = hintFor(position, 0); hint && hint->kind == Hint::Kind::Guess) {
                QVERIFY(verdictOn(position, hint->cell)->sentence().contains("you chose right"));
                ++guesses;
            }
        QVERIFY(guesses > 0);
    }

    void aChordOnAWrongFlagIsToldWhyTheFlagWasWrong() {
        const Verdict verdict = *verdictOn(positionOf("1H1F", 1), 1, std::array{3});
        QCOMPARE(verdict.kind, Verdict::Kind::WrongFlag);
        QCOMPARE(verdict.walkthrough.pages.back().safe, Cells{3});
        QVERIFY(
            verdictOn(positionOf("01H 01F", 1), 2, std::array{5})->sentence().contains("flag was a guess"));
    }

    void aLessonIsPassedByItsIdeaAndNotByLuck() {
        Random random(testSeed(7));
        for (const LessonText& text : lessons()) {
            History reasoned(std::make_unique<MinesGame>(drawExample(text.lesson, random)));
            History lucky = reasoned.copy();
            const auto& game = reasoned.game().as<MinesGame>();
            const Position start = game.position();
            const Listing ringed(start, game.lesson()->numbers, {}, false);
            const Cells safe = cellsWhere(start.size(), [&](int cell) {
                return !start.isOpen(cell) && !game.field().layout().isMine(cell);
            });
            if (const auto first = std::ranges::find_if(safe, [&](int cell) { return ringed.settles(cell); });
                first != safe.end())
                play(reasoned, {moveOf(Action::Open, *first)});
            while (game.status() == Status::Playing)
                play(reasoned, movesOf(*hintFor(game.position(), 0), game.position()));
            QVERIFY2(lessonShortfall(reasoned).has_value() == (text.lesson == Lesson::Chords),
                     qPrintable(text.title));

            const Odds odds = *oddsOf(start);
            const int riskiest = std::ranges::max(safe, {}, [&](int cell) { return odds.chances[cell]; });
            play(lucky, {moveOf(Action::Open, riskiest)});
            if (odds.chances[riskiest] > odds.chances[*safestCell(start, odds)])
                QVERIFY(lessonShortfall(lucky)->contains("luck"));
        }
    }

    void aLessonIsNotPassedWithHelpOrByAnotherWay() {
        // The left 1-1 shows that cell 2 is safe, and the right one cell 7.
        const Layout layout({10, 2}, std::array{0, 3, 6, 9});
        Position position(layout.size(), 4);
        for (int cell = 10; cell < 20; ++cell)
            position.open(cell, layout.number(cell));
        const auto shortfall = [&](int first, bool isHelped) {
            History history(std::make_unique<MinesGame>(
                Puzzle{.layout = layout, .lesson = LessonStart{Lesson::OneOne, position, {10, 11}}}));
            if (isHelped)
                history.append({Event::Kind::Assist});
            play(history, {moveOf(Action::Open, first)});
            return lessonShortfall(history).value_or("passed");
        };
        QCOMPARE(shortfall(2, false), "passed");
        QVERIFY(shortfall(2, true).contains("no help"));
        QVERIFY(shortfall(7, false).contains("another way"));
    }

    void aForcedGuessGivesItsOddsAndTheBest() {
        QCOMPARE(verdictOn(positionOf("H1HHHHH", 2), 0)->sentence(),
                 "You had to guess. That cell's risk was 50%, and the best guess, the yellow cell, had 25%.");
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
            const std::map<Lesson, std::optional<Technique>> notPairs{{Lesson::Counting, Technique::Single},
                                                                      {Lesson::Chords, Technique::Single},
                                                                      {Lesson::Chains, Technique::Chain},
                                                                      {Lesson::MineCount, Technique::Count},
                                                                      {Lesson::Guessing, std::nullopt}};
            QCOMPARE(hardestStep(example.lesson->position, example.layout),
                     notPairs.contains(text.lesson) ? notPairs.at(text.lesson) : Technique::Pair);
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
