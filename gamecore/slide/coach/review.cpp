#include "gamecore/slide/coach/review.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/coach/splits.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/solver/stage_solver.h"

namespace puzzlebox::slide {
namespace {

constexpr std::int64_t nodesForStage = 5'000'000;
constexpr int mostCellsCutOut = 12;

/// The last stage is a small puzzle of its own, and the solver of whole boards is far quicker at it.
std::optional<Solution> cornerSolution(const Split& split, ShortestSolver& solver, Budget& budget) {
    const Size size = split.from.size();
    const Point corner = size.pointOf(split.stage.tiles.front() - 1);
    const Size part{size.columns - corner.x, size.rows - corner.y};
    const auto cellOnBoard = [&](int cell) { return size.cellAt(part.pointOf(cell) + corner); };
    std::vector<int> tiles(part.cells());
    for (int cell = 0; cell < part.cells(); ++cell)
        if (const int tile = split.from.tileAt(cellOnBoard(cell)); tile != 0)
            tiles[cell] = part.cellAt(size.pointOf(tile - 1) - corner) + 1;
    std::optional<Steps> steps = solver.solve({part, std::move(tiles)}, budget);
    if (!steps)
        return std::nullopt;
    std::ranges::transform(*steps, steps->begin(), cellOnBoard);
    return Solution{std::move(*steps), true};
}

/// The search leaves finished tiles alone, so a player who moves them can beat it.
Solution bestWayThrough(const Split& split, ShortestSolver& solver, const Job& job) {
    const auto& [tiles, kept] = split.stage;
    const bool isLast = std::ssize(tiles) + std::ssize(kept) == split.from.size().cells() - 1;
    Budget budget(nodesForStage, job);
    const std::optional<Solution> found = isLast && std::ssize(tiles) < mostCellsCutOut
                                              ? cornerSolution(split, solver, budget)
                                              : stageSolution(split.from, split.stage, budget);
    return found && found->steps.size() <= split.way.size() ? *found : Solution{split.way, false};
}

/// Steps that also brought later tiles nearer home, as those of a very short solution do, were not lost.
bool wasRoundabout(const Split& split, Method method) {
    constexpr int slips = 4;
    const std::vector<Advice> taught = taughtMethod(split.from, method);
    int taughtSteps = 0;
    for (Board board = split.from; !isDone(board, split.stage); ++taughtSteps)
        board.push(taught[taughtSteps].cell);
    if (split.steps <= taughtSteps + taughtSteps / 2 + slips)
        return false;
    Board end = split.from;
    for (const int cell : split.way)
        end.push(cell);
    return split.steps + std::ssize(taughtMethod(end, method)) > std::ssize(taught);
}

Remark remarkOn(const Split& split, const Solution& best) {
    return {split.firstEvent,
            SlideText::tr("%1: %2 steps, and it can be done in %3.")
                .arg(split.name.title)
                .arg(split.steps)
                .arg(best.steps.size()),
            Remark::Kind::Mistake, split.way.front()};
}

} // namespace

Review reviewOf(const History& history, std::int64_t ms, ShortestSolver& solver, const Job& job) {
    const auto [method, splits] = splitsOf(history, ms);
    Review review;
    for (const Split& split : splits) {
        TimeSpent spent{split.name.key, split.name.key, split.name.title, split.ms, split.steps};
        spent.firstEvent = split.firstEvent;
        if (split.isFinished && !job.cancelled()) {
            const Solution best = split.way.empty() ? Solution{{}, true} : bestWayThrough(split, solver, job);
            spent.best = BestWay{{}, best.isShortest};
            std::ranges::transform(best.steps, std::back_inserter(spent.best->moves), pushOf);
            if (std::ssize(best.steps) < split.steps && wasRoundabout(split, method)) {
                review.remarks.push_back(remarkOn(split, best));
                spent.mistakes = 1;
            }
        }
        review.spent.push_back(std::move(spent));
    }
    return review;
}

} // namespace puzzlebox::slide
