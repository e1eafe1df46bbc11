#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/solver/stage_solver.h"
#include "tests/support/core/test_class.h"

#include <numeric>
#include <set>

namespace slide_stage_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

bool isFinished(const std::vector<int>& tiles, const Stage& stage) {
    return std::ranges::all_of(stage.tiles, [&](int tile) { return tiles[tile - 1] == tile; });
}

bool mayStep(Size size, int gap, int cell, const Stage& stage) {
    return cellsApart(size, gap, cell) == 1 && std::ranges::count(stage.kept, cell + 1) == 0;
}

bool finishes(Board board, const Stage& stage, const Steps& steps) {
    for (const int cell : steps) {
        if (!mayStep(board.size(), board.gap(), cell, stage))
            return false;
        board.push(cell);
    }
    return isFinished(board.tiles(), stage);
}

/// By breadth-first search over boards whose other tiles are all alike.
int fewestSteps(const Board& board, const Stage& stage) {
    std::vector<int> start = board.tiles();
    std::ranges::replace_if(
        start, [&](int tile) { return tile != 0 && std::ranges::count(stage.tiles, tile) == 0; }, -1);
    std::set<std::vector<int>> seen{start};
    std::vector<std::vector<int>> layer{start};
    for (int steps = 0; !layer.empty(); ++steps) {
        for (const std::vector<int>& tiles : std::exchange(layer, {})) {
            if (isFinished(tiles, stage))
                return steps;
            const int gap = static_cast<int>(std::ranges::find(tiles, 0) - tiles.begin());
            for (int cell = 0; cell < board.size().cells(); ++cell) {
                if (!mayStep(board.size(), gap, cell, stage))
                    continue;
                std::vector<int> next = tiles;
                std::swap(next[gap], next[cell]);
                if (seen.insert(next).second)
                    layer.push_back(next);
            }
        }
    }
    return -1;
}

} // namespace

class SlideStageTest : public QObject {
    Q_OBJECT

private slots:
    void stagesMatchBreadthFirstSearch() {
        const std::vector<std::pair<Size, std::vector<std::vector<int>>>> methods{
            {{3, 3}, {{1, 2, 3}, {4, 7}, {5, 6, 8}}},
            {{2, 4}, {{1, 2}, {3, 4, 5, 6, 7}}},
            {{4, 3}, {{1}, {2}, {5, 9}, {3, 4}, {6, 7, 8, 10, 11}}},
            {{6, 6}, {{15, 16}}}};
        Random random(testSeed(1));
        for (int round = 0; round < 3; ++round) {
            for (const auto& [size, stages] : methods) {
                Board board = shuffled(size, random);
                Stage stage;
                for (const std::vector<int>& tiles : stages) {
                    stage.tiles = tiles;
                    Budget budget;
                    const Solution solution = stageSolution(board, stage, budget).value();
                    QVERIFY(solution.isShortest && finishes(board, stage, solution.steps));
                    QCOMPARE(std::ssize(solution.steps), fewestSteps(board, stage));
                    for (const int cell : solution.steps)
                        board.push(cell);
                    stage.kept.insert(stage.kept.end(), tiles.begin(), tiles.end());
                }
            }
        }
    }

    void aStagePastTheBudgetIsFinishedButNotProved() {
        Random random(testSeed(2));
        for (const Size size : {Size{5, 5}, {12, 9}, {30, 30}}) {
            const Board board = shuffled(size, random);
            Stage row{std::vector<int>(size.columns), {}};
            std::iota(row.tiles.begin(), row.tiles.end(), 1);
            Budget budget(1000);
            const std::optional<Solution> solution = stageSolution(board, row, budget);
            QVERIFY(solution && !solution->isShortest && finishes(board, row, solution->steps));
        }
    }

    void aFinishedStageTakesNoSteps() {
        Budget none(0);
        const Solution solution = stageSolution({{2, 3}, {1, 2, 0, 3, 5, 4}}, {{1, 2}, {}}, none).value();
        QVERIFY(solution.isShortest && solution.steps.empty());
    }

    void keptTilesCanLeaveNoWay() {
        Budget budget;
        QVERIFY(!stageSolution({{3, 3}, {1, 2, 4, 3, 5, 6, 7, 8, 0}}, {{3}, {1, 2}}, budget));
    }
};

TEST_CLASS(SlideStageTest)

} // namespace slide_stage_test

#include "slide_stage_test.moc"
