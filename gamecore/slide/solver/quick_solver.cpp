#include "gamecore/slide/solver/quick_solver.h"

#include "gamecore/slide/solver/method.h"
#include "gamecore/slide/solver/plain_search.h"
#include "gamecore/slide/solver/short_way.h"

#include <cmath>

namespace puzzlebox::slide {
namespace {

constexpr int hintNodes = 300'000;
constexpr int fastNodes = 700'000;
constexpr int thoroughNodes = 15'000'000;

/// A node of a larger board takes longer to copy and to price, so the same time buys fewer.
int nodesFor(Size size, int nodes) {
    return static_cast<int>(std::int64_t{nodes} * 500 / (500 + size.cells()));
}

int likelyLength(const Board& board) {
    return board.manhattan() * 3 / 2 + board.size().cells();
}

std::vector<BeamSpec> beamsFor(const Board& board, Effort effort) {
    const auto widthOf = [&](int nodes) {
        return std::max(nodesFor(board.size(), nodes) / likelyLength(board), 1);
    };
    const int widest = widestBeam(board.size());
    std::vector<BeamSpec> beams{{std::min(widthOf(effort == Effort::Hint ? hintNodes : fastNodes), widest)}};
    // Memory limits the width, so what time is left goes on beams that judge boards differently.
    int left = effort == Effort::Thorough ? widthOf(thoroughNodes) : 0;
    for (const double power : {2.1, 2.4, 1.8}) {
        if (left > beams.front().width)
            beams.push_back({std::min(left, widest), power});
        left -= widest;
    }
    return beams;
}

/// The tiles that belong from `corner` on, less those from `next` on. All before `corner` are kept.
Stage stageBetween(Size size, Point corner, Point next) {
    Stage stage;
    for (int tile = 1; tile < size.cells(); ++tile) {
        const Point home = size.pointOf(tile - 1);
        if (home.x < corner.x || home.y < corner.y)
            stage.kept.push_back(tile);
        else if (home.x < next.x || home.y < next.y)
            stage.tiles.push_back(tile);
    }
    return stage;
}

/// What is left of a large board takes few steps, so a beam that had to start narrow can widen.
int widthFor(Size whole, Size rest, int width) {
    constexpr int enough = 100;
    const double shrunk = std::sqrt(1.0 * whole.cells() / rest.cells());
    return std::max(width, rest.cells() <= 64 ? enough : std::min(static_cast<int>(width * shrunk), enough));
}

/// A beam loses its way on a board that is large for its width, or on a long strip. There the next stage is a
/// few lines; otherwise it is all that is left.
Point linesToFinish(Size rest, int width) {
    constexpr int band = 3;

    const int longer = std::max(rest.columns, rest.rows);
    const bool isStrip = longer > 7 * std::min(rest.columns, rest.rows);
    if (!isStrip && longer <= std::max(width / 4, 8))
        return {rest.columns, rest.rows};
    return rest.rows >= rest.columns ? Point{0, band} : Point{band, 0};
}

Steps searchedWith(const Board& board, BeamSpec beam, Budget& budget) {
    const Size size = board.size();
    Mover mover(board);
    for (Point corner; size.contains(corner);) {
        const Size rest{size.columns - corner.x, size.rows - corner.y};
        const int width = widthFor(size, rest, beam.width);
        const Point next = corner + linesToFinish(rest, width);
        const Steps steps =
            shortWay(mover.board(), stageBetween(size, corner, next), {width, beam.power}, budget).value();
        for (const int cell : steps)
            mover.step(cell);
        corner = next;
    }
    return stepsOf(mover.notes());
}

} // namespace

Solution quickSolution(const Board& board, const Job& job, Effort effort) {
    Budget brief(effort == Effort::Thorough ? 2'000'000 : 50'000, job);
    if (std::optional<Steps> steps = plainSearch(board, brief))
        return {std::move(*steps), true};

    const std::vector<BeamSpec> beams = beamsFor(board, effort);
    std::int64_t nodes = 0;
    for (const BeamSpec& beam : beams)
        nodes += std::int64_t{beam.width} * likelyLength(board);
    Budget budget(Budget::unlimited, job);
    budget.expect(nodes);
    Steps best = stepsOf(taughtMethod(board));
    for (const BeamSpec& beam : beams) {
        if (budget.ranOut())
            break;
        if (Steps steps = searchedWith(board, beam, budget); steps.size() < best.size())
            best = std::move(steps);
    }
    return {std::move(best), false};
}

} // namespace puzzlebox::slide
