#include "gamecore/mines/coach/review.h"

namespace puzzlebox::mines {

std::vector<int> aimedAt(const MinesGame& game) {
    const MinesGame::Played& last = *game.lastPlayed();
    const Size size = game.size();
    const int reach = last.move == moveOf(Action::Chord, last.move.cell) ? 1 : 0;
    std::vector<int> cells;
    std::ranges::copy_if(last.opened, std::back_inserter(cells), [&](int cell) {
        const Point away = size.pointOf(cell) - size.pointOf(last.move.cell);
        return std::abs(away.x) <= reach && std::abs(away.y) <= reach;
    });
    std::ranges::stable_partition(cells, [&](int cell) { return game.field().layout().isMine(cell); });
    return cells;
}

std::optional<Moment> lastMoment(const MinesGame& game) {
    const MinesGame::Played* last = game.lastPlayed();
    if (last == nullptr || last->opened.empty())
        return std::nullopt;
    Moment moment{game.position(), aimedAt(game)};
    for (const int cell : last->opened)
        moment.before.cover(cell);
    if (game.wasLostByChord())
        game.size().forEachAround(last->move.cell, [&](int cell) {
            if (moment.before.isFlagged(cell) && !game.field().layout().isMine(cell))
                moment.wrongFlags.push_back(cell);
        });
    return moment;
}

std::optional<Verdict> verdictOn(const Moment& moment, const Job& job) {
    for (const int cell : moment.cells)
        if (auto verdict = verdictOn(moment.before, cell, moment.wrongFlags, job))
            return verdict;
    return std::nullopt;
}

} // namespace puzzlebox::mines
