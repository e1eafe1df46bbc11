#include "gamecore/slide/coach/lesson.h"
#include "gamecore/slide/coach/par.h"
#include "gamecore/slide/coach/plan.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/solver/method.h"
#include "tests/support/core/slide_oracle.h"
#include "tests/support/core/test_class.h"

#include <set>

namespace slide_coach_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

Steps taughtSteps(const Board& board) {
    Steps steps;
    for (const Advice& advice : taughtMethod(board))
        steps.push_back(advice.cell);
    return steps;
}

} // namespace

class SlideCoachTest : public QObject {
    Q_OBJECT

    ShortestSolver solver_;
    std::map<std::vector<int>, int> fourByTwo_ = allDistances({4, 2});

private slots:
    void theMethodSolvesEverySmallBoard() {
        for (const Size size : {Size{2, 2}, {3, 2}, {2, 3}, {2, 4}})
            for (const auto& [tiles, distance] : allDistances(size))
                QVERIFY(solves({size, tiles}, taughtSteps({size, tiles})));
    }

    void theMethodSolvesLargerBoards() {
        Random random(testSeed(1));
        for (int round = 0; round < 1000; ++round) {
            const Board board = shuffled({2 + random.below(5), 2 + random.below(5)}, random);
            QVERIFY(solves(board, taughtSteps(board)));
        }
    }

    void theMethodKeepsToItsOrderAndExplainsEachStep() {
        Random random(testSeed(2));
        std::set<std::pair<Aim::Kind, bool>> lessons;
        for (int round = 0; round < 100; ++round) {
            Board board = shuffled({4, 4}, random);
            for (const auto& [cell, aim] : taughtMethod(board)) {
                const int first = aim.partner == 0 ? aim.tile : std::min(aim.tile, aim.partner);
                for (int tile = 1; tile < std::min(first, 9); ++tile)
                    QCOMPARE(board.tileAt(tile - 1), tile);
                const QString words = explain(aim);
                QVERIFY(!words.isEmpty() && !words.contains('%'));
                QVERIFY(aim.kind == Aim::Kind::Circle || words.contains(QString::number(aim.tile)));
                lessons.emplace(aim.kind, aim.inColumn);
                board.push(cell);
            }
        }
        QCOMPARE(lessons.size(), 10U);
    }

    void aStepIsDescribedByTheWayTheTileMoves() {
        const Board board({3, 3}, {1, 2, 3, 4, 0, 5, 7, 8, 6});
        QCOMPARE(describeStep(board, 5), "Slide 5 left.");
        QCOMPARE(describeStep(board, 3), "Slide 4 right.");
        QCOMPARE(describeStep(board, 1), "Slide 2 down.");
        QCOMPARE(describeStep(board, 7), "Slide 8 up.");
    }

    void hintsFinishThoughThePlayerStrays() {
        Random random(testSeed(3));
        for (const bool teaching : {false, true}) {
            for (const Size size : {Size{2, 2}, {3, 3}, {2, 7}, {5, 3}, {8, 7}}) {
                const auto planFor = [&](const Board& from) {
                    return teaching ? Plan::taught(from) : Plan::quick(from);
                };
                Board board = shuffled(size, random);
                Plan plan = planFor(board);
                for (int strays = teaching ? 20 : 2; strays > 0; --strays) {
                    for (int steps = random.below(20); steps > 0 && plan.catchUp(board) && plan.next();
                         --steps)
                        board.push(plan.next()->cell);
                    wander(board, 1 + random.below(4), random);
                    if (!plan.catchUp(board))
                        plan = planFor(board);
                }
                for (int left = plan.stepsLeft(); left > 0; --left) {
                    board.push(plan.next().value().cell);
                    QVERIFY(plan.catchUp(board));
                    QCOMPARE(plan.stepsLeft(), left - 1);
                }
                QVERIFY(board.isSolved() && !plan.next());
            }
        }
    }

    void aPlanSurvivesUndoButNotAWrongStep() {
        const Board start({3, 3}, {1, 2, 3, 0, 4, 5, 7, 8, 6});
        Plan plan = Plan::quick(start);
        Board board = start;
        board.push(5);
        QVERIFY(plan.catchUp(board));
        QCOMPARE(plan.stepsLeft(), 1);
        QVERIFY(plan.catchUp(start));
        QCOMPARE(plan.stepsLeft(), 3);
        board.push(2);
        QVERIFY(!plan.catchUp(board));
    }

    void parIsTheShortestAndTheMethodEarnsTwoStars() {
        Random random(testSeed(4));
        for (int round = 0; round < 30; ++round) {
            const Board board = shuffled({4, 2}, random);
            Budget budget;
            const Par par = parOf(board, solver_, budget);
            QVERIFY(par.isShortest);
            QCOMPARE(par.steps, fourByTwo_.at(board.tiles()));
            const int taught = static_cast<int>(taughtSteps(board).size());
            QCOMPARE(par.starsFor(par.steps), 3);
            QCOMPARE(par.starsFor(taught), taught == par.steps ? 3 : 2);
            QCOMPARE(par.starsFor(taught * 2), 1);
        }
    }

    void starsChangeAtAQuarterOverParAndHalfOverTheMethod() {
        const Par par{40, true, 100};
        QCOMPARE((QList{par.starsFor(50), par.starsFor(51), par.starsFor(150), par.starsFor(151)}),
                 (QList{3, 2, 2, 1}));
    }

    void onlyAShorterWinLowersTheBestKnown() {
        const Par par{40, false, 100};
        QCOMPARE(parAfter(par, {.status = Status::Won, .steps = 38}).steps, 38);
        QCOMPARE(parAfter(par, {.status = Status::Won, .steps = 42}).steps, 40);
        QCOMPARE(parAfter(par, {.status = Status::Playing, .steps = 3}).steps, 40);
    }

    void helpCostsTheThirdStar() {
        const Par par{40, true, 100};
        QCOMPARE(starsEarned(par, {.steps = 40}), 3);
        QCOMPARE(starsEarned(par, {.steps = 40, .assisted = true}), 2);
        QCOMPARE(starsEarned(par, {.steps = 200, .assisted = true}), 1);
    }

    void aWinThatTheCoachMostlyMadeEarnsNoStar() {
        const Par par{40, true, 100};
        QCOMPARE(starsEarned(par, {.steps = 40, .assisted = true}, 20), 1);
        QCOMPARE(starsEarned(par, {.steps = 40, .assisted = true}, 21), 0);
    }

    void parIsOnlyTheBestKnownWithoutProof() {
        Random random(testSeed(5));
        Budget ample;
        QVERIFY(!parOf(shuffled({3, 6}, random), solver_, ample).isShortest);
        const Board board = shuffled({3, 4}, random);
        Budget none(0);
        const Par guess = parOf(board, solver_, none);
        const Par proved = parOf(board, solver_, ample);
        QVERIFY(!guess.isShortest && proved.isShortest && proved.steps <= guess.steps);
        QCOMPARE(proved.steps, std::ssize(solver_.solve(board, ample).value()));
    }

    void aGentleShuffleIsExactlyAsFarAsAsked() {
        Random random(testSeed(7));
        for (const Size size : {Size{2, 2}, {2, 3}, {4, 2}}) {
            const auto distances = allDistances(size);
            for (int steps = 1; steps <= mostGentleSteps(size); ++steps)
                QCOMPARE(distances.at(gentlyShuffled(size, steps, random).tiles()), steps);
        }
        Budget budget;
        QCOMPARE(solver_.solve(gentlyShuffled({30, 30}, 20, random), budget).value().size(), 20U);
        std::set<std::vector<int>> boards;
        for (int round = 0; round < 50; ++round)
            boards.insert(gentlyShuffled({3, 3}, 8, random).tiles());
        QVERIFY(boards.size() > 25);
    }
};

TEST_CLASS(SlideCoachTest)

} // namespace slide_coach_test

#include "slide_coach_test.moc"
