#include "gamecore/slide/coach/plan.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/solver/method.h"
#include "gamecore/slide/solver/patterns.h"
#include "gamecore/slide/solver/plain_search.h"
#include "gamecore/slide/solver/quick_solver.h"
#include "gamecore/slide/solver/shortest_solver.h"
#include "tests/bench/measure.h"
#include "tests/bench/memory.h"
#include "tests/support/core/published_boards.h"

#include <QTemporaryDir>
#include <ctime>

using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::slide;
using testing::PublishedBoard;

namespace {

std::string nameOf(Size size) {
    return std::to_string(size.columns) + "x" + std::to_string(size.rows);
}

void measureTables() {
    const QTemporaryDir folder;
    double megabytes = 0;
    const auto obtain = [&] {
        Patterns patterns({4, 4});
        loadOrBuild(patterns, folder.path(), {});
        megabytes = static_cast<double>(patterns.bytes()) / 1e6;
    };
    reportAtMost("4x4 tables: build and store", millisecondsOf(obtain) / 1000, "s", 4);
    report("4x4 tables: load and check", millisecondsOf(obtain), "ms");
    reportAtMost("4x4 tables: memory", megabytes, "MB", 40);
}

void measureKorf(ShortestSolver& solver, const std::vector<PublishedBoard>& boards) {
    Budget warmUp;
    solver.solve(Board({4, 4}), warmUp);
    Budget all;
    int wrong = 0;
    const double total = millisecondsOf([&] {
        for (const auto& [board, shortest] : boards)
            wrong += std::ssize(*solver.solve(board, all)) == shortest ? 0 : 1;
    });
    reportAtMost("Korf's 100: not the published length", wrong, "boards", 0);
    reportAtMost("Korf's 100: shortest", total / 1000, "s", 4);
    report("Korf's 100: nodes", static_cast<double>(all.spent()) / 1e6, "million");

    // Easiest for the plain search, which gives up on the others.
    constexpr std::int64_t easyNodes = 4'000'000;
    std::vector<std::pair<std::int64_t, const Board*>> byNodes;
    for (const PublishedBoard& published : boards) {
        Budget budget(easyNodes);
        plainSearch(published.board, budget);
        byNodes.emplace_back(budget.spent(), &published.board);
    }
    std::ranges::sort(byNodes);
    byNodes.resize(10);
    const auto measureEasiest = [&](const std::string& how, auto solve) {
        Budget budget;
        report("Easiest ten, " + how, millisecondsOf([&] {
                   for (const auto& [nodes, board] : byNodes)
                       solve(*board, budget);
               }),
               "ms");
        report("Easiest ten, " + how + ": nodes", static_cast<double>(budget.spent()) / 1e6, "million");
    };
    measureEasiest("tables", [&](const Board& board, Budget& budget) { solver.solve(board, budget); });
    measureEasiest("plain Manhattan", [](const Board& board, Budget& budget) { plainSearch(board, budget); });
}

void measureQuick(const std::string& name, const std::vector<PublishedBoard>& boards, double mostPercent) {
    double steps = 0;
    double fewest = 0;
    std::vector<double> times;
    for (const PublishedBoard& published : boards) {
        times.push_back(millisecondsOf([&] {
            steps += static_cast<double>(quickSolution(published.board, {}, Effort::Fast).steps.size());
        }));
        fewest += published.shortest;
    }
    reportAtMost("Fast, " + name + ": longer than the shortest", (steps / fewest - 1) * 100, "%",
                 mostPercent);
    reportAtMost("Fast, " + name + ": slowest board", percentile(times, 100), "ms", 100);
}

struct Run {
    double meanSteps = 0;
    double slowestMs = 0;
};

Run solveAll(const std::vector<Board>& boards, Effort effort) {
    Run run;
    for (const Board& board : boards) {
        const std::clock_t start = std::clock();
        run.meanSteps += static_cast<double>(quickSolution(board, {}, effort).steps.size());
        run.slowestMs =
            std::max(run.slowestMs, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    run.meanSteps /= static_cast<double>(boards.size());
    return run;
}

void measureLarge(const std::string& size, double publishedMean, double fastPercent, double thoroughPercent) {
    const std::vector<PublishedBoard> published =
        testing::publishedBoards("deepcubea-" + QString::fromStdString(size) + ".tsv");
    if (published.empty()) {
        std::printf("DeepCubeA's %s boards are absent, so their figures are left out.\n", size.c_str());
        return;
    }
    const auto measure = [&](const std::string& how, Effort effort, std::size_t stride, double percent,
                             double ms) {
        std::vector<Board> boards;
        for (std::size_t index = 0; index < published.size(); index += stride)
            boards.push_back(published[index].board);
        const Run run = solveAll(boards, effort);
        const std::string name = how + ", " + std::to_string(boards.size()) + " of DeepCubeA's " + size;
        report(name + ": mean", run.meanSteps, "steps");
        reportAtMost(name + ": over the published mean", (run.meanSteps / publishedMean - 1) * 100, "%",
                     percent);
        reportAtMost(name + ": slowest", run.slowestMs, "ms", ms);
    };
    measure("Fast", Effort::Fast, 1, fastPercent, 200);
    measure("Thorough", Effort::Thorough, 10, thoroughPercent, 3000);
}

void measureLarger() {
    for (const Size size : {Size{10, 10}, {15, 15}, {20, 20}, {30, 30}, {5, 20}, {2, 30}}) {
        Random random(1);
        std::vector<Board> boards;
        double taught = 0;
        for (int count = 0; count < 3; ++count)
            taught +=
                static_cast<double>(taughtMethod(boards.emplace_back(shuffled(size, random))).size()) / 3;
        report("Taught, 3 boards of " + nameOf(size), taught, "steps");
        report("Fast, the same", solveAll(boards, Effort::Fast).meanSteps, "steps");
        const Run thorough = solveAll(boards, Effort::Thorough);
        report("Thorough, the same", thorough.meanSteps, "steps");
        reportAtMost("Thorough, the same: slowest", thorough.slowestMs, "ms", 3000);
    }
}

void measureThoroughMemory() {
    Random random(1);
    const double before = heapMegabytes();
    double most = before;
    const Job weigh{{}, [&](double) { most = std::max(most, heapMegabytes()); }};
    quickSolution(shuffled({5, 5}, random), weigh, Effort::Thorough);
    reportAtMost("Thorough, 5x5: memory", most - before, "MB", 7);
}

void measureEveryEightPuzzle(ShortestSolver& solver) {
    std::vector<int> tiles{0, 1, 2, 3, 4, 5, 6, 7, 8};
    std::vector<double> times;
    do {
        const Board board({3, 3}, tiles);
        Budget budget;
        const auto solve = [&] { solver.solve(board, budget); };
        if (!board.isSolvable())
            continue;
        // Among so many, some runs lose the processor, so a slow one is timed again.
        const double once = millisecondsOf(solve);
        times.push_back(once > 0.2 ? medianMilliseconds(5, solve) : once);
    } while (std::ranges::next_permutation(tiles).found);
    report("All 3x3 boards, shortest: median", percentile(times, 50), "ms");
    reportAtMost("All 3x3 boards, shortest: slowest", percentile(times, 100), "ms", 1);
}

void measureOtherShapes(ShortestSolver& solver) {
    for (const Size size : {Size{3, 5}, {2, 8}}) {
        Random random(1);
        std::vector<double> times(20);
        for (double& time : times) {
            Budget budget;
            time = millisecondsOf([&] { solver.solve(shuffled(size, random), budget); });
        }
        report("Shortest, 20 boards of " + nameOf(size) + ": median", percentile(times, 50), "ms");
        report("Shortest, 20 boards of " + nameOf(size) + ": slowest", percentile(times, 100), "ms");
    }
}

void measureHints() {
    Random random(1);
    double slowest = 0;
    Size slowestSize;
    for (const int columns : {2, 3, 4, 5, 6, 7, 10, 30}) {
        for (const int rows : {2, 3, 4, 5, 6, 7, 10, 30}) {
            const Board board = shuffled({columns, rows}, random);
            if (const double time = medianMilliseconds(3, [&] { Plan::quick(board); }); time > slowest) {
                slowest = time;
                slowestSize = board.size();
            }
        }
    }
    reportAtMost("First hint, slowest of 64 sizes (" + nameOf(slowestSize) + ")", slowest, "ms", 100);

    const Board largest = shuffled({30, 30}, random);
    report("First lesson, 30x30", medianMilliseconds(3, [&] { Plan::taught(largest); }), "ms");
    Solution solution;
    reportAtMost("Fast, 30x30", millisecondsOf([&] { solution = quickSolution(largest, {}, Effort::Fast); }),
                 "ms", 1000);
    report("Fast, 30x30: length", static_cast<double>(solution.steps.size()), "steps");
}

} // namespace

int main() {
    ShortestSolver solver;
    measureTables();
    const std::vector<PublishedBoard> korf = testing::publishedBoards("korf100.tsv");
    if (korf.empty()) {
        std::puts("The published boards are absent, so their figures are left out.");
    } else {
        measureKorf(solver, korf);
        measureQuick("Korf's 100", korf, 3);
        measureQuick("Korf and Felner's 50", testing::publishedBoards("korf-felner50.tsv"), 10);
    }
    measureLarge("5x5", 89.42, 5, 2);
    measureLarge("6x6", 124.65, 13, 7);
    measureLarge("7x7", 255.67, 22, 12);
    measureLarger();
    measureThoroughMemory();
    measureEveryEightPuzzle(solver);
    measureOtherShapes(solver);
    measureHints();
}
