#include "gamecore/mines/coach/review.h"

#include "gamecore/mines/solver/reasoner.h"
#include "gamecore/play/history.h"

namespace puzzlebox::mines {
namespace {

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

} // namespace

std::optional<Moment> lastMoment(const MinesGame& game) {
    const MinesGame::Played* last = game.lastPlayed();
    if (last == nullptr || last->opened.empty())
        return std::nullopt;
    Moment moment{game.position(), aimedAt(game)};
    for (const int cell : last->opened)
        moment.before.cover(cell);
    return moment;
}

std::optional<Verdict> verdictOn(const Moment& moment, const Job& job) {
    for (const int cell : moment.cells)
        if (auto verdict = verdictOn(moment.before, cell, job))
            return verdict;
    return std::nullopt;
}

std::vector<Remark> reviewOf(const History& history, const Job& job) {
    History replay = history.replayed(0);
    const auto& game = replay.game().as<MinesGame>();
    // Most moves follow from one number or two, which this keeps up with at little cost.
    std::optional<Reasoner> known;
    std::vector<Remark> remarks;
    for (size_t index = 0; index < history.events().size() && !job.cancelled(); ++index) {
        const Event& event = history.events()[index];
        if (event.kind == Event::Kind::Move && !known)
            known.emplace(game.position());
        replay.append(event);
        if (event.kind == Event::Kind::Undo || event.kind == Event::Kind::Redo)
            known.reset();
        if (event.kind != Event::Kind::Move)
            continue;
        const auto isSafe = [&](int cell) { return known->fact(cell) == Reasoner::Fact::Safe; };
        const std::vector<int> cells = aimedAt(game);
        known->applySingles();
        if (!std::ranges::all_of(cells, isSafe))
            known->applySinglesAndPairs();
        if (!std::ranges::all_of(cells, isSafe))
            if (const auto verdict = verdictOn(*lastMoment(game), job))
                remarks.push_back({index, verdict->title});
        if (game.status() != Status::Lost)
            for (const int cell : game.lastPlayed()->opened)
                known->open(cell, game.field().layout().number(cell));
    }
    return remarks;
}

} // namespace puzzlebox::mines
