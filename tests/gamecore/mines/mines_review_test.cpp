#include "gamecore/mines/game/figures.h"
#include "gamecore/mines/review/analysis.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/core/test_class.h"

#include <QJsonArray>

namespace mines_review_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::oracle;
using namespace puzzlebox::testing;
using Kind = Remark::Kind;

namespace {

History historyOf(const QString& rows) {
    return History(*rules().load({{"layout", QJsonArray::fromStringList(rows.split(' '))}}));
}

/// Cell 12 opens the numbers 1 2 1 2 1 1 under the top row.
History oneTwoOne() {
    History history = historyOf("*.*.*. ...... ......");
    history.append({Event::Kind::Move, 0, moveOf(Action::Open, 12)});
    return history;
}

bool playAfter(History& history, std::int64_t ms, Action action, int cell) {
    return history.append({Event::Kind::Move, history.lastMs() + ms, moveOf(action, cell)}).has_value();
}

/// By listing every layout that fits.
std::optional<Kind> kindOfOpening(const Position& before, int cell) {
    const Listing layouts(before, openCells(before), {}, true);
    if (layouts.chance(cell) == 0)
        return std::nullopt;
    if (layouts.chance(cell) == 1)
        return Kind::Mistake;
    const auto isSafe = [&](int other) { return !before.isOpen(other) && layouts.chance(other) == 0; };
    return cellsWhere(before.size(), isSafe).empty() ? Kind::Forced : Kind::Guess;
}

} // namespace

class MinesReviewTest : public QObject {
    Q_OBJECT

private slots:
    void exactlyTheMovesThatWereNotCertainAreMoments() {
        Random random(testSeed(2));
        for (int round = 0; round < 60; ++round) {
            const Layout layout = randomLayout({5, 4}, 3, random);
            History history(std::make_unique<MinesGame>(Puzzle{layout}));
            std::vector<std::tuple<size_t, Kind, int>> expected;
            for (int turn = 0; turn < 15; ++turn) {
                const Position before = history.game().as<MinesGame>().position();
                const int cell = random.below(20);
                const bool isFirstClick = openCells(before).empty() && !layout.isMine(cell);
                if (playAfter(history, 0, Action::Open, cell) && !isFirstClick)
                    if (const auto kind = kindOfOpening(before, cell))
                        expected.emplace_back(history.events().size() - 1, *kind, cell);
                if (history.game().status() != Status::Playing || random.below(4) == 0)
                    history.append({Event::Kind::Undo});
            }
            std::vector<std::tuple<size_t, Kind, int>> found;
            for (const Analysis::Moment& moment : analyse(history).moments)
                found.emplace_back(moment.event, moment.kind, moment.cell);
            QVERIFY(found == expected);
        }
    }

    void theTimeSpentAddsUpWhateverWasPlayed() {
        for (const std::uint64_t seed : testSeeds(40)) {
            Random random(seed);
            Playthrough game = seeded(rules(), seed);
            playAtRandom(game, random, 1 + random.below(40));
            game.ms += 1234;
            std::int64_t total = 0;
            for (const TimeSpent& part : rules().fullReview(game.history, game.ms, {}).spent)
                total += part.ms;
            QCOMPARE(total, game.history.score(game.ms).ms);
        }
    }

    void aPatternIsChargedOnceWithFlagsOrWithout() {
        for (const bool flags : {false, true}) {
            History history = oneTwoOne();
            playAfter(history, 4000, flags ? Action::Flag : Action::Open, flags ? 2 : 1);
            playAfter(history, 300, flags ? Action::Chord : Action::Open, flags ? 8 : 3);
            playAfter(history, 200, Action::Open, 5);
            const Analysis analysis = analyse(history);
            QCOMPARE(analysis.costOf(Pattern::Single).ms, 500);
            QCOMPARE(analysis.guessing.moves, 0);
            QCOMPARE(analysis.moments.size(), 1U);
            const Analysis::Moment& slow = analysis.moments.front();
            QVERIFY(slow.kind == Kind::Slow && slow.ms == 4000 && slow.thoughtMs == 4000 && slow.event == 1);
            QCOMPARE(techniqueOf(*slow.pattern), Technique::Pair);
            QCOMPARE(analysis.costOf(*slow.pattern).ms, 4000);
        }
    }

    void aHesitationIsOneOfTheFewThatAreLongForThisPlayer() {
        const auto hesitations = [](int quickMs, int slowMs) {
            // Along a wall of mines, the first eight flags come slowly.
            History history =
                historyOf(QString(20, '.') + ' ' + QString(20, '.') + ' ' + QString(19, '*') + '.');
            playAfter(history, 0, Action::Open, 0);
            for (int mine = 0; mine < 18; ++mine)
                playAfter(history, mine < 8 ? slowMs : quickMs, Action::Flag, 40 + mine);
            return std::ranges::count(analyse(history).moments, Kind::Slow, &Analysis::Moment::kind);
        };
        QCOMPARE(hesitations(300, 4000), 5);
        QCOMPARE(hesitations(300, 1400), 0);
        QCOMPARE(hesitations(2000, 4000), 0);
    }

    void aChordOnAWrongFlagIsAMistakeAtTheMine() {
        History history = oneTwoOne();
        playAfter(history, 100, Action::Flag, 1);
        playAfter(history, 100, Action::Chord, 6);
        const Analysis analysis = analyse(history);
        QCOMPARE(analysis.moments.size(), 1U);
        const Analysis::Moment& mistake = analysis.moments.front();
        QVERIFY(mistake.kind == Kind::Mistake && mistake.cell == 0 && mistake.provable == 0);
        QCOMPARE(analysis.costOf(*mistake.pattern).mistakes, 1);
    }

    void playAfterALossIsReviewedButCostsNothing() {
        History history = oneTwoOne();
        playAfter(history, 700, Action::Open, 0);
        const QJsonObject figures = rules().measure(history);
        history.append({Event::Kind::Undo, 700});
        playAfter(history, 900, Action::Open, 2);
        const Review review = rules().fullReview(history, history.lastMs(), {});
        QCOMPARE(review.remarks.size(), 2U);
        QCOMPARE(std::ranges::count(review.spent, 1, &TimeSpent::mistakes), 1);
        QCOMPARE(std::ranges::max(review.spent, {}, &TimeSpent::ms).ms, 700);
        QCOMPARE(rules().measure(history), figures);
    }

    void aClickThatDoesNothingIsWasted() {
        History history = oneTwoOne();
        for (const auto action : {Pointer::Action::LeftDown, Pointer::Action::LeftUp})
            history.append({Event::Kind::Pointer, 50, {}, {action, {150, 250}}});
        const Analysis analysis = analyse(history);
        QCOMPARE(analysis.moments.size(), 1U);
        const Analysis::Moment& click = analysis.moments.front();
        QVERIFY(click.kind == Kind::Wasted && click.cell == 13 && click.event == 2 && click.ms == 50);
    }

    void aFigureIsRoundedOnce() {
        const Figures played{.ms = 2000, .bbbv = 181, .solvedBbbv = 181, .leftClicks = 170};
        QCOMPARE(played.efficiency(), 106.5);
        QCOMPARE(std::ranges::max(rules().figures(), {},
                                  [](const Figure& figure) { return figure.key == "efficiency"; })
                     .decimals,
                 1);
    }
};

TEST_CLASS(MinesReviewTest)

} // namespace mines_review_test

#include "mines_review_test.moc"
