#include "gamecore/mines/game/mines_game.h"

#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/generate/deal.h"
#include "gamecore/mines/model/bbbv.h"

namespace puzzlebox::mines {
namespace {

void showPosition(const Position& position, Field& field) {
    const int cells = field.size().cells();
    std::vector<int> flooded;
    for (int cell = 0; cell < cells; ++cell)
        if (position.isOpen(cell))
            std::ranges::copy_if(field.open(cell), std::back_inserter(flooded),
                                 [&](int opened) { return !position.isOpen(opened); });
    // A position may leave cells covered beside a 0.
    field.cover(flooded);
    for (int cell = 0; cell < cells; ++cell)
        if (position.isFlagged(cell))
            field.setMark(cell, Mark::Flag);
}

} // namespace

MinesGame::MinesGame(const Spec& spec, std::uint64_t seed)
    : undealt_(spec), seed_(seed), puzzle_{Layout(spec.size, {}), {}, spec.deal}, field_(puzzle_.layout) {}

MinesGame::MinesGame(Puzzle puzzle) : puzzle_(std::move(puzzle)), field_(puzzle_.layout) {
    if (lesson())
        showPosition(lesson()->position, field_);
    else if (givenPosition())
        showPosition(*givenPosition(), field_);
    // Counted now, because the frame that ends the game has no time for it on a large board.
    bbbvGiven_ = solvedBbbv(field_);
    bbbv_ = bbbvOf(puzzle_.layout) - bbbvGiven_;
}

int MinesGame::bbbvDone() const {
    return solvedBbbv(field_) - bbbvGiven_;
}

std::vector<int> MinesGame::lessonNumbers() const {
    if (!lesson() || status() != Status::Playing)
        return {};
    bool pending = false;
    for (const int number : lesson()->numbers)
        size().forEachAround(number, [&](int cell) { pending = pending || field_.canOpen(cell); });
    return pending ? lesson()->numbers : std::vector<int>();
}

Position MinesGame::position() const {
    const Size grid = size();
    Position seen(grid, mineCount());
    for (int cell = 0; cell < grid.cells(); ++cell) {
        if (field_.isOpen(cell))
            seen.open(cell, field_.layout().number(cell));
        else if (field_.markOf(cell) == Mark::Flag)
            seen.flag(cell);
    }
    seen.markStart(isDealt() ? start() : grid.cellAt({grid.columns / 2, grid.rows / 2}));
    return seen;
}

bool MinesGame::wasLostByChord() const {
    return status() == Status::Lost && played_.back().move.action == static_cast<int>(Action::Chord);
}

QJsonObject MinesGame::puzzle() const {
    return undealt_ ? puzzleToJson(*undealt_) : puzzleToJson(puzzle_);
}

GamePtr MinesGame::restarted() const {
    return undealt_ ? std::make_unique<MinesGame>(*undealt_, seed_) : std::make_unique<MinesGame>(puzzle_);
}

Dealer MinesGame::dealerFor(Move move) const {
    if (isDealt() || move != moveOf(Action::Open, move.cell) || !size().contains(move.cell) ||
        !field_.canOpen(move.cell))
        return {};
    Spec spec = *undealt_;
    spec.start = move.cell;
    return [spec, seed = seed_](const Job& job) -> Result<GamePtr> {
        Random random(seed);
        auto layout = dealLayout(spec, random, job);
        if (!layout)
            return layout.error();
        return std::make_unique<MinesGame>(Puzzle{std::move(*layout), spec.start, spec.deal});
    };
}

// Before the deal there is nothing to work out, and after a loss the advice only looks back.
bool MinesGame::isHelpedBy(Help help) const {
    return help == Help::Solution || (isDealt() && status() == Status::Playing);
}

std::optional<Change> MinesGame::play(Move move) {
    if (status() != Status::Playing || !size().contains(move.cell))
        return std::nullopt;
    if (isHideAndSeek() && move.action > static_cast<int>(Action::Chord))
        return std::nullopt;
    if (isHideAndSeek() && move == moveOf(Action::Open, move.cell) && field_.layout().isMine(move.cell))
        return findFriend(move);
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
    const bool floods = opened.size() > 1 && std::ranges::any_of(opened, [this](int cell) {
                            return field_.layout().number(cell) == 0;
                        });
    return Change{std::move(opened), 1, floods ? Cue::Flood : Cue::Open};
}

std::optional<Change> MinesGame::findFriend(Move move) {
    std::optional<Change> change = mark(move, Mark::Flag);
    if (!change)
        return change;
    change->cue = Cue::Star;
    if (field_.flagCount() < mineCount())
        return change;
    for (int cell = 0; cell < size().cells(); ++cell)
        std::ranges::copy(field_.open(cell), std::back_inserter(played_.back().opened));
    std::ranges::copy(played_.back().opened, std::back_inserter(change->cells));
    return change;
}

std::optional<Change> MinesGame::mark(Move move, Mark mark) {
    if (field_.isOpen(move.cell) || field_.markOf(move.cell) == mark)
        return std::nullopt;
    played_.push_back({move, {}, field_.markOf(move.cell)});
    field_.setMark(move.cell, mark);
    return Change{{move.cell}, 1, mark == Mark::Flag ? Cue::Flag : Cue::Unflag};
}

Change MinesGame::takeBack() {
    if (played_.empty())
        return {};
    Played last = std::move(played_.back());
    played_.pop_back();
    const bool marked = !field_.isOpen(last.move.cell);
    field_.cover(last.opened);
    if (marked) {
        field_.setMark(last.move.cell, last.markBefore);
        last.opened.push_back(last.move.cell);
    }
    return {std::move(last.opened)};
}

} // namespace puzzlebox::mines
