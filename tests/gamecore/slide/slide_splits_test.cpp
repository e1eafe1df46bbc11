#include "gamecore/slide/coach/lesson.h"
#include "gamecore/slide/coach/review.h"
#include "gamecore/slide/coach/slide_trainer.h"
#include "gamecore/slide/coach/splits.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/slide_rules.h"
#include "tests/support/core/slide_oracle.h"
#include "tests/support/core/test_class.h"

#include <QJsonArray>
#include <set>

namespace slide_splits_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

/// A step every tenth of a second.
History played(const Board& start, const Steps& steps) {
    History history(std::make_unique<SlideGame>(start, "numbers"));
    for (const int cell : steps)
        history.append({Event::Kind::Move, 100 * std::ssize(history.events()), pushOf(cell)});
    return history;
}

bool areHome(const Board& board, const std::vector<int>& tiles) {
    return std::ranges::all_of(tiles, [&](int tile) { return board.tileAt(tile - 1) == tile; });
}

/// By breadth-first search over whole boards.
int fewestSteps(const Board& start, const Stage& stage) {
    std::set seen{start.tiles()};
    std::deque<std::pair<Board, int>> queue{{start, 0}};
    for (; !areHome(queue.front().first, stage.tiles); queue.pop_front()) {
        for (const int cell : Neighbours(start.size(), queue.front().first.gap())) {
            auto [board, steps] = queue.front();
            board.push(cell);
            if (areHome(board, stage.kept) && seen.insert(board.tiles()).second)
                queue.emplace_back(board, steps + 1);
        }
    }
    return queue.front().second;
}

} // namespace

class SlideSplitsTest : public QObject {
    Q_OBJECT

    ShortestSolver solver_;

private slots:
    void fringesSolveAnyBoardAndLeaveFinishedOnesAlone() {
        Random random(testSeed(1));
        for (int round = 0; round < 400; ++round) {
            Board board = shuffled({2 + random.below(6), 2 + random.below(6)}, random);
            const Size size = board.size();
            const auto fringeOf = [&](int cell) {
                return std::min({cell % size.columns, cell / size.columns, size.columns - 2, size.rows - 2});
            };
            const std::vector<Advice> lesson = taughtMethod(board, Method::Fringes);
            QVERIFY(solves(board, stepsOf(lesson)));
            for (const auto& [cell, aim] : lesson) {
                QVERIFY(fringeOf(cell) >= fringeOf(aim.tile - 1));
                const QString words = explain(aim);
                QVERIFY(!words.isEmpty() && !words.contains('%'));
                QVERIFY(!aim.inFringe || !words.contains("last two rows"));
            }
        }
    }

    void stagesAreRowsOrFringes() {
        const auto tilesOf = [](Size size, Method method) {
            std::vector<std::vector<int>> tiles;
            for (const NamedStage& named : stagesOf(size, method))
                tiles.push_back(named.stage.tiles);
            return tiles;
        };
        using Lists = std::vector<std::vector<int>>;
        QCOMPARE(tilesOf({3, 4}, Method::Rows), (Lists{{1, 2, 3}, {4, 5, 6}, {7, 8, 9, 10, 11}}));
        QCOMPARE(tilesOf({4, 4}, Method::Fringes),
                 (Lists{{1, 2, 3, 4, 5, 9, 13}, {6, 7, 8, 10, 14}, {11, 12, 15}}));
        QCOMPARE(tilesOf({2, 2}, Method::Fringes), (Lists{{1, 2, 3}}));
        const std::vector<Choice> names = stageNames();
        for (const Method method : {Method::Rows, Method::Fringes})
            for (const NamedStage& named : stagesOf({largestSide, largestSide}, method))
                QCOMPARE(std::ranges::count(names, named.name.key, &Choice::key), 1);
    }

    void aSplitEndsWhenItsTilesAreFirstHome() {
        Random random(testSeed(2));
        int toldApart = 0;
        for (int round = 0; round < 100; ++round) {
            const Method method = round % 2 == 0 ? Method::Rows : Method::Fringes;
            Board board = shuffled({4 + random.below(3), 4 + random.below(3)}, random);
            const Steps steps = stepsOf(taughtMethod(board, method));
            const Splits splits = splitsOf(played(board, steps), 0);
            toldApart += splits.method == method ? 1 : 0;
            std::vector<int> tiles;
            int made = 0;
            int counted = 0;
            std::int64_t ms = 0;
            for (const Split& split : splits.stages) {
                tiles.insert(tiles.end(), split.stage.tiles.begin(), split.stage.tiles.end());
                while (!areHome(board, tiles))
                    board.push(steps.at(made++));
                counted += split.steps;
                ms += split.ms;
                QCOMPARE(counted, made);
                QCOMPARE(ms, 100 * std::max(0, made - 1));
            }
            QVERIFY(board.isSolved());
        }
        QVERIFY(toldApart >= 93);
    }

    void splitsAddUpThroughUndoAndInAnUnfinishedGame() {
        Random random(testSeed(3));
        for (int round = 0; round < 100; ++round) {
            History history = played(gentlyShuffled({3, 4}, 4, random), {});
            for (int count = random.below(80); count > 0; --count)
                history.append({static_cast<Event::Kind>(std::max(0, random.below(8) - 4)),
                                history.lastMs() + random.below(300), pushOf(random.below(12))});
            const std::int64_t clock = history.lastMs() + 700;
            const Splits splits = splitsOf(history, clock);
            Board board = splits.stages.front().from;
            Score sum;
            for (const Split& split : splits.stages) {
                QVERIFY(split.from == board && split.ms >= 0);
                for (const int cell : split.way)
                    board.push(cell);
                sum.ms += split.ms;
                sum.steps += split.steps;
            }
            QCOMPARE(board, history.replayed(history.scoredEvents()).game().as<SlideGame>().board());
            QCOMPARE(sum.ms, history.score(clock).ms);
            QCOMPARE(sum.steps, history.score(clock).steps);
        }
    }

    void infoAndTheRecordsGetTheSplitsAndPar() {
        const History history = played(Board({3, 3}, {1, 0, 2, 4, 5, 3, 7, 8, 6}), {2, 5, 4, 5, 8});
        const QJsonObject facts = rules().describeTime(history, 9000);
        QCOMPARE(facts["splits"].toArray(), (QJsonArray{0.1, 0.3}));
        QCOMPARE(facts["stages"].toArray(), (QJsonArray{"row-1", "last-rows"}));
        const Summary summary = SlideTrainer(solver_).summarise(history, {});
        QCOMPARE(summary.parts, (std::vector<Part>{{"row-1", 100}, {"last-rows", 300}}));
        QCOMPARE(summary.figures["par"].toInt(), 3);
    }

    void eachStageIsSetAgainstTheShortestWayThroughIt() {
        Random random(testSeed(4));
        for (const Size size : {Size{3, 3}, {3, 3}, {2, 4}, {4, 2}}) {
            const Board start = shuffled(size, random);
            const History history = played(start, stepsOf(taughtMethod(start)));
            const Review review = reviewOf(history, 0, solver_);
            const Splits splits = splitsOf(history, 0);
            QCOMPARE(review.spent.size(), splits.stages.size());
            for (size_t index = 0; index < review.spent.size(); ++index) {
                const Split& split = splits.stages[index];
                const BestWay& best = review.spent[index].best.value();
                QVERIFY(best.isShortest);
                QCOMPARE(std::ssize(best.moves), fewestSteps(split.from, split.stage));
                Board board = split.from;
                for (const Move move : best.moves)
                    board.push(move.cell);
                QVERIFY(areHome(board, split.stage.tiles) && areHome(board, split.stage.kept));
            }
        }
    }

    void neitherTheCoachNorTheBestSolutionEarnsAMark() {
        Random random(testSeed(5));
        for (int round = 0; round < 4; ++round) {
            const Board start = shuffled({3, 4}, random);
            Budget budget;
            for (const Steps& steps :
                 {stepsOf(taughtMethod(start)), stepsOf(taughtMethod(start, Method::Fringes)),
                  solver_.solve(start, budget).value()})
                QCOMPARE(reviewOf(played(start, steps), 0, solver_).remarks.size(), 0U);
        }
    }

    void aRoundaboutStageGetsOneMarkWhereItBegan() {
        const Board start({3, 3}, {1, 0, 2, 4, 5, 3, 7, 8, 6});
        const Review review = reviewOf(played(start, {2, 5, 4, 3, 4, 5, 4, 3, 4, 5, 8}), 0, solver_);
        QCOMPARE(review.remarks.size(), 1U);
        QCOMPARE(review.remarks[0].event, 2U);
        QCOMPARE(review.remarks[0].text, "Last rows: 9 steps, and it can be done in 1.");
        QVERIFY(!reviewOf(played(start, {2, 5, 4}), 0, solver_).spent.at(1).best);
    }
};

TEST_CLASS(SlideSplitsTest)

} // namespace slide_splits_test

#include "slide_splits_test.moc"
