#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/solver/best_solution.h"
#include "gamecore/slide/solver/disorder.h"
#include "gamecore/slide/solver/method.h"
#include "gamecore/slide/solver/patterns.h"
#include "gamecore/slide/solver/plain_search.h"
#include "gamecore/slide/solver/quick_solver.h"
#include "gamecore/slide/solver/shortest_solver.h"
#include "tests/support/core/published_boards.h"
#include "tests/support/core/slide_oracle.h"
#include "tests/support/core/test_class.h"

#include <QTemporaryDir>
#include <numeric>

namespace slide_solver_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Job cancelledJob() {
    std::stop_source source;
    source.request_stop();
    return {source.get_token(), {}};
}

} // namespace

class SlideSolverTest : public QObject {
    Q_OBJECT

    ShortestSolver solver_;

private slots:
    void lettersSayWhichWayTheTileMoves() {
        QCOMPARE(letters(Board({2, 2}), {2, 0, 1, 3}), std::string("RDLU"));
    }

    void smallBoardsMatchBreadthFirstSearch() {
        Random random(testSeed(1));
        for (const Size size : {Size{2, 2}, {2, 3}, {3, 2}, {4, 2}, {2, 4}}) {
            for (const auto& [tiles, distance] : allDistances(size)) {
                if (size.cells() > 4 && random.below(size.cells() > 6 ? 200 : 4) != 0)
                    continue;
                const Board board(size, tiles);
                Budget budget;
                const Steps steps = solver_.solve(board, budget).value();
                QVERIFY(solves(board, steps));
                QCOMPARE(std::ssize(steps), distance);
                QCOMPARE(std::ssize(plainSearch(board, budget).value()), distance);
                QVERIFY(!solver_.solve(board, budget, distance - 1));
            }
        }
    }

    void everyShapeMatchesThePlainSearch() {
        Random random(testSeed(2));
        for (int columns = 2; columns <= 8; ++columns) {
            for (int rows = 2; columns * rows <= ShortestSolver::mostCells; ++rows) {
                for (int round = 0; round < 8; ++round) {
                    Board board({columns, rows});
                    wander(board, 80, random);
                    Budget budget;
                    const Steps steps = solver_.solve(board, budget).value();
                    QVERIFY(solves(board, steps));
                    QCOMPARE(steps.size(), plainSearch(board, budget).value().size());
                }
            }
        }
    }

    void theHardestEightPuzzlesTake31() {
        for (const std::vector<int>& tiles :
             {std::vector{8, 6, 7, 2, 5, 4, 3, 0, 1}, {6, 4, 7, 8, 5, 0, 3, 2, 1}}) {
            Budget budget;
            QCOMPARE(solver_.solve({{3, 3}, tiles}, budget).value().size(), 31U);
        }
    }

    void publishedFifteenPuzzles() {
        const std::vector<PublishedBoard> boards = publishedBoards("korf100.tsv");
        if (boards.empty())
            QSKIP("The published boards are absent.");
        for (int index = 1; index < std::ssize(boards); index += 10) {
            Budget budget;
            const Steps steps = solver_.solve(boards[index].board, budget).value();
            QVERIFY(solves(boards[index].board, steps));
            QCOMPARE(std::ssize(steps), boards[index].shortest);
        }
    }

    void aSearchStopsAtItsBudgetOrWhenCancelled() {
        const Board eightySteps({4, 4}, {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1});
        Budget small(10'000);
        QVERIFY(!solver_.solve(eightySteps, small));
        QVERIFY(small.ranOut());
        QVERIFY(small.spent() < 11'000);

        Budget cancelled(Budget::unlimited, cancelledJob());
        QVERIFY(!solver_.solve(eightySteps, cancelled));
        QVERIFY(!ShortestSolver().solve(eightySteps, cancelled));
        QVERIFY(solves(eightySteps, quickSolution(eightySteps, cancelledJob()).steps));
    }

    void aCachedTableIsUsedOnlyIfItIsWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("tables/slide-2x7.table");
        Patterns patterns({2, 7});
        QVERIFY(loadOrBuild(patterns, folder.filePath("tables"), {}));
        const QByteArray good = contentOf(path);
        // A cancelled job builds nothing, so it succeeds only by loading.
        Patterns loaded({2, 7});
        QVERIFY(loadOrBuild(loaded, folder.filePath("tables"), cancelledJob()));
        QCOMPARE(loaded.splits[1][0].bits(), patterns.splits[1][0].bits());

        QByteArray flipped = good;
        flipped[1000] = static_cast<char>(flipped[1000] ^ 4);
        for (const QByteArray& bad : {QByteArray(), good.chopped(1), good + 'x', flipped}) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bad) == bad.size() && file.flush());
            QVERIFY(!loadOrBuild(loaded, folder.filePath("tables"), cancelledJob()));
        }
        QVERIFY(loadOrBuild(loaded, folder.filePath("tables"), {}));
        QVERIFY(contentOf(path) == good);

        Patterns unstored({2, 7});
        QVERIFY(loadOrBuild(unstored, path + "/under a file", {}));
        QCOMPARE(unstored.splits[0][0].bits(), patterns.splits[0][0].bits());
    }

    void quickSolutionsSolveEverySize() {
        Random random(testSeed(3));
        for (const Size size :
             {Size{2, 2}, {3, 3}, {2, 8}, {5, 5}, {6, 6}, {7, 3}, {2, 30}, {30, 2}, {9, 14}, {30, 30}}) {
            const Board board = shuffled(size, random);
            QVERIFY(solves(board, quickSolution(board).steps));
            QVERIFY(quickSolution(Board(size)).steps.empty());
        }
    }

    void largeAndOblongBoardsBeatTheTaughtMethod() {
        Random random(testSeed(5));
        for (const Size size : {Size{7, 7}, {10, 10}, {4, 12}, {30, 2}}) {
            const Board board = shuffled(size, random);
            QVERIFY(quickSolution(board).steps.size() < taughtMethod(board).size() * 9 / 10);
        }
    }

    void aBoardsDisorderDoesNotDependOnTheWayThere() {
        Random random(testSeed(6));
        for (const Size size : {Size{2, 2}, {3, 2}, {2, 3}}) {
            Stage whole{std::vector<int>(size.cells() - 1), {}};
            std::iota(whole.tiles.begin(), whole.tiles.end(), 1);
            const Disorder disorder(size, whole, 2.3);
            Board board(size);
            std::map<std::vector<int>, int> costs{{board.tiles(), 0}};
            std::vector<Disorder::Code> codes = disorder.codesOf(board);
            for (int count = 0, cost = 0; count < 20'000; ++count) {
                const Disorder::Step step = disorder.stepFrom(board.gap(), random.below(4));
                if (!disorder.isOpen(step))
                    continue;
                cost += disorder.change(codes.data(), step);
                disorder.make(codes.data(), step);
                board.push(step.cell);
                QCOMPARE(codes, disorder.codesOf(board));
                QCOMPARE(costs.try_emplace(board.tiles(), cost).first->second, cost);
            }
        }
    }

    void aLongSearchSaysHowFarItIsAndStopsWhenTold() {
        Random random(testSeed(7));
        const Board eightySteps({4, 4}, {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1});
        for (const Board& board : {eightySteps, shuffled({7, 7}, random)}) {
            constexpr std::size_t enough = 20;
            std::stop_source stop;
            std::vector<double> shares;
            Budget budget(Budget::unlimited, {stop.get_token(), [&](double share) {
                                                  shares.push_back(share);
                                                  if (shares.size() == enough)
                                                      stop.request_stop();
                                              }});
            const Solution solution = bestSolution(board, solver_, budget);
            QVERIFY(solves(board, solution.steps) && !solution.isShortest);
            QCOMPARE(shares.size(), enough);
            QVERIFY(shares.back() > shares.front() && shares.back() < 1);
        }
    }

    void aQuickSolutionIsNearTheShortest() {
        Random random(testSeed(4));
        for (int round = 0; round < 3; ++round) {
            const Board board = shuffled({4, 4}, random);
            Budget budget;
            QVERIFY(quickSolution(board).steps.size() <= solver_.solve(board, budget).value().size() * 5 / 4);
        }
    }

    void aNearlySolvedLargeBoardGetsItsShortestSolution() {
        Board board({30, 30});
        board.push(870);
        board.push(0);
        const Solution solution = quickSolution(board);
        QVERIFY(solution.isShortest);
        QCOMPARE(solution.steps.size(), 58U);
    }

    void quickSolutionsAreNearThePublishedLengths() {
        const std::vector<PublishedBoard> boards = publishedBoards("korf-felner50.tsv");
        if (boards.empty())
            QSKIP("The published boards are absent.");
        double ratios = 0;
        for (int index = 0; index < 5; ++index)
            ratios +=
                static_cast<double>(quickSolution(boards[index].board).steps.size()) / boards[index].shortest;
        QVERIFY(ratios / 5 <= 1.10);
    }
};

TEST_CLASS(SlideSolverTest)

} // namespace slide_solver_test

#include "slide_solver_test.moc"
