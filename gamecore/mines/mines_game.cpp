#include "gamecore/mines/mines_game.h"

#include "gamecore/base/random.h"
#include "gamecore/mines/mines_json.h"

#include <numeric>

namespace puzzlebox::mines {
namespace {

Layout layMines(const Undealt& undealt, int start) {
    std::vector<int> cells(undealt.size.cells());
    std::iota(cells.begin(), cells.end(), 0);
    cells.erase(cells.begin() + start);
    Random(undealt.seed).shuffle(cells);
    return {undealt.size, std::span(cells).first(undealt.mines)};
}

} // namespace

MinesGame::MinesGame(const Undealt& undealt) : undealt_(undealt), field_(Layout(undealt.size, {})) {}

MinesGame::MinesGame(Layout layout, std::optional<int> start) : field_(std::move(layout)), start_(start) {}

bool MinesGame::wasLostByChord() const {
    return status() == Status::Lost && played_.back().move.action == static_cast<int>(Action::Chord);
}

QJsonObject MinesGame::puzzle() const {
    return undealt_ ? puzzleToJson(*undealt_) : puzzleToJson(field_.layout(), start_);
}

GamePtr MinesGame::restarted() const {
    return undealt_ ? std::make_unique<MinesGame>(*undealt_)
                    : std::make_unique<MinesGame>(field_.layout(), start_);
}

Dealer MinesGame::dealerFor(Move move) const {
    if (isDealt() || move != moveOf(Action::Open, move.cell) || !size().contains(move.cell) ||
        !field_.canOpen(move.cell))
        return {};
    return [undealt = *undealt_, start = move.cell](const Job&) -> Result<GamePtr> {
        return std::make_unique<MinesGame>(layMines(undealt, start), start);
    };
}

std::optional<Change> MinesGame::play(Move move) {
    if (status() != Status::Playing || !size().contains(move.cell))
        return std::nullopt;
    switch (move.action) {
    case static_cast<int>(Action::Open):
        return isDealt() ? noteOpened(move, field_.open(move.cell)) : std::nullopt;
    case static_cast<int>(Action::Chord): return noteOpened(move, field_.chord(move.cell));
    case static_cast<int>(Action::Flag): return mark(move, Mark::Flag);
    case static_cast<int>(Action::Question): return mark(move, Mark::Question);
    case static_cast<int>(Action::Unmark): return mark(move, Mark::None);
    default: return std::nullopt;
    }
}

std::optional<Change> MinesGame::noteOpened(Move move, std::vector<int> opened) {
    if (opened.empty())
        return std::nullopt;
    played_.push_back({move, opened});
    return Change{std::move(opened), 1};
}

std::optional<Change> MinesGame::mark(Move move, Mark mark) {
    if (field_.isOpen(move.cell) || field_.markOf(move.cell) == mark)
        return std::nullopt;
    played_.push_back({move, {}, field_.markOf(move.cell)});
    field_.setMark(move.cell, mark);
    return Change{{move.cell}, 1};
}

Change MinesGame::takeBack() {
    Played last = std::move(played_.back());
    played_.pop_back();
    if (last.opened.empty()) {
        field_.setMark(last.move.cell, last.markBefore);
        return {{last.move.cell}};
    }
    field_.cover(last.opened);
    return {std::move(last.opened)};
}

} // namespace puzzlebox::mines
