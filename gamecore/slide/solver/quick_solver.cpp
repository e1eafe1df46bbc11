#include "gamecore/slide/solver/quick_solver.h"

#include "gamecore/slide/solver/beam_search.h"
#include "gamecore/slide/solver/method.h"
#include "gamecore/slide/solver/plain_search.h"

namespace puzzlebox::slide {
namespace {

constexpr int longestBeamSide = 6;
constexpr int plainNodes = 50'000;
constexpr int beamWidthTimesCells = 90'000;
constexpr int narrowestBeam = 500;

static_assert(longestBeamSide * longestBeamSide <= mostBeamCells);

/// The unfinished part from `corner` on, as a board of its own.
Board remainder(const Mover& mover, Point corner) {
    const Size whole = mover.size();
    const Size part{whole.columns - corner.x, whole.rows - corner.y};
    std::vector<int> tiles(part.cells());
    for (int cell = 0; cell < part.cells(); ++cell)
        if (const int tile = mover.tileAt(whole.cellAt(corner + part.pointOf(cell))); tile != 0)
            tiles[cell] = part.cellAt(whole.pointOf(tile - 1) - corner) + 1;
    return {part, std::move(tiles)};
}

Steps stepsOf(const std::vector<Advice>& notes) {
    Steps steps(notes.size());
    std::ranges::transform(notes, steps.begin(), &Advice::cell);
    return steps;
}

/// Finishes lines, always cutting the longer side, until the beam can take the rest.
Steps linesThenBeam(const Board& board, int width, const Job& job) {
    const Size size = board.size();
    Mover mover(board);
    Point corner;
    while (std::max(size.columns - corner.x, size.rows - corner.y) > longestBeamSide) {
        if (size.rows - corner.y >= size.columns - corner.x) {
            finishRow(mover, corner);
            ++corner.y;
        } else {
            finishColumn(mover, corner);
            ++corner.x;
        }
    }
    const Board rest = remainder(mover, corner);
    const Steps taught = stepsOf(taughtMethod(rest));
    for (const int cell : beamSearch(rest, width, static_cast<int>(taught.size()), job).value_or(taught))
        mover.step(size.cellAt(corner + rest.size().pointOf(cell)));
    return stepsOf(mover.notes());
}

} // namespace

Solution quickSolution(const Board& board, const Job& job, int effort) {
    Budget budget(plainNodes * effort, job);
    if (std::optional<Steps> steps = plainSearch(board, budget))
        return {std::move(*steps), true};
    // The larger the board, the smaller the share of its steps that a wider beam could save.
    const int width = std::max(beamWidthTimesCells / board.size().cells(), narrowestBeam) * effort;
    const Steps searched = linesThenBeam(board, width, job);
    const Steps taught = stepsOf(taughtMethod(board));
    return {searched.size() <= taught.size() ? searched : taught, false};
}

} // namespace puzzlebox::slide
