#include "gamecore/slide/solver/quick_solver.h"

#include "gamecore/slide/solver/method.h"
#include "gamecore/slide/solver/plain_search.h"
#include "gamecore/slide/solver/short_way.h"

#include <numeric>

namespace puzzlebox::slide {
namespace {

constexpr int plainNodes = 50'000;
constexpr int beamNodes = 300'000;

} // namespace

Solution quickSolution(const Board& board, const Job& job, int effort) {
    Budget budget(plainNodes * effort, job);
    if (std::optional<Steps> steps = plainSearch(board, budget))
        return {std::move(*steps), true};
    Stage whole{std::vector<int>(board.size().cells() - 1), {}};
    std::iota(whole.tiles.begin(), whole.tiles.end(), 1);
    const int width = std::max(beamNodes * effort / (board.manhattan() * 3 / 2 + 20), 8);
    const Steps searched = shortWay(board, whole, width, job).value();
    const Steps taught = stepsOf(taughtMethod(board));
    return {searched.size() <= taught.size() ? searched : taught, false};
}

} // namespace puzzlebox::slide
