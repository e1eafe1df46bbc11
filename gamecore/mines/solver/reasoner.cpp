#include "gamecore/mines/solver/reasoner.h"

#include "gamecore/mines/model/position.h"
#include "gamecore/mines/solver/overlap.h"

namespace puzzlebox::mines {

Reasoner::Reasoner(Size size, int mineCount)
    : size_(size), compass_(size.columns), margin_(2 * size.columns + 2), unknownCount_(size.cells()),
      minesLeft_(mineCount), cells_(size.cells() + 2 * margin_) {
    constexpr unsigned top = 0x07, left = 0x29, right = 0x94, bottom = 0xE0;
    for (int y = 0; y < size.rows; ++y)
        for (int x = 0; x < size.columns; ++x) {
            const unsigned outside = (y == 0 ? top : 0) | (y == size.rows - 1 ? bottom : 0) |
                                     (x == 0 ? left : 0) | (x == size.columns - 1 ? right : 0);
            at(size.cellAt({x, y})).unknown = static_cast<Around>(~outside);
        }
}

Reasoner::Reasoner(const Position& position) : Reasoner(position.size(), position.mineCount()) {
    for (int cell = 0; cell < size_.cells(); ++cell)
        if (position.isOpen(cell))
            decide(cell, false);
    safe_.clear();
    if (const auto start = position.start())
        decide(*start, false);
    for (int cell = 0; cell < size_.cells(); ++cell)
        if (position.isOpen(cell))
            open(cell, position.number(cell));
}

void Reasoner::decide(int cell, bool mine) {
    Cell* const centre = &at(cell);
    centre->fact = mine ? Fact::Mine : Fact::Safe;
    --unknownCount_;
    minesLeft_ -= mine ? 1 : 0;
    if (!mine)
        safe_.push_back(cell);

    // A step off the side of the board lands on a cell whose bit for us is clear, and changes nothing.
    unsigned ready = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; ++direction) {
        Cell& other = centre[compass_.step(direction)];
        const unsigned touches = (other.unknown & backFrom(direction)) != 0 ? 1 : 0;
        other.unknown &= ~backFrom(direction);
        const int lacks = other.lacks[mine ? 1 : 0] - static_cast<int>(touches);
        other.lacks[mine ? 1 : 0] = static_cast<std::int8_t>(lacks);
        ready |= (touches & (lacks < (other.unknown != 0 ? 1 : 0) ? 1U : 0U)) << direction;
    }
    compass_.forEach(cell, ready, [this](int number) { workList_.push_back(number); });
}

void Reasoner::open(int cell, int number) {
    if (isUnknown(cell)) {
        decide(cell, false);
        safe_.pop_back();
    }
    Cell& opened = at(cell);
    const int mines = number - minesAround(cell);
    const int safe = countOf[opened.unknown] - mines;
    opened.fact = Fact::Open;
    opened.lacks = {static_cast<std::int8_t>(safe), static_cast<std::int8_t>(mines)};
    if (opened.unknown != 0)
        numbers_.push_back(cell);
    if (std::min(mines, safe) < (opened.unknown != 0 ? 1 : 0))
        workList_.push_back(cell);
}

std::optional<int> Reasoner::takeSafe() {
    if (safe_.empty())
        return std::nullopt;
    const int cell = safe_.back();
    safe_.pop_back();
    return cell;
}

void Reasoner::decideAround(int cell, Around around, bool mine) {
    compass_.forEach(cell, around, [&](int other) { decide(other, mine); });
}

void Reasoner::applySingles() {
    while (!workList_.empty()) {
        const int cell = workList_.back();
        workList_.pop_back();
        const Cell& number = at(cell);
        if (number.lacks[0] < 0 || number.lacks[1] < 0)
            conflict_ = conflict_.value_or(cell);
        else
            decideAround(cell, number.unknown, number.lacks[1] > 0);
    }
}

bool Reasoner::applyPairsOf(int cell) {
    const Cell& ours = at(cell);
#pragma GCC unroll 25
    for (int place = 0; place < nearPlaces; ++place) {
        const int other = cell + stepToPlace(place, size_.columns);
        const Cell& theirs = at(other);
        const Around shared = ours.unknown & seenFromCentre[place][theirs.unknown];
        // Sharing one cell tells nothing that the numbers do not tell alone.
        if (place == ownPlace || (theirs.fact == Fact::Open ? countOf[shared] : 0) < 2)
            continue;
        const Around onlyOurs = ours.unknown & ~shared;
        const Around onlyTheirs = theirs.unknown & ~seenFromCentre[oppositePlace(place)][ours.unknown];
        const int excess = ours.lacks[1] - theirs.lacks[1];
        const bool oursAreMines = excess == countOf[onlyOurs];
        if ((onlyOurs | onlyTheirs) != 0 && (oursAreMines || -excess == countOf[onlyTheirs])) {
            decideAround(cell, onlyOurs, oursAreMines);
            decideAround(other, onlyTheirs, !oursAreMines);
            return true;
        }
    }
    return false;
}

bool Reasoner::applyPairs() {
    dropFinishedNumbers();
    bool decided = false;
    for (const int cell : numbers_) {
        Cell& number = at(cell);
        if (number.unknown == number.unknownWhenPaired || number.unknown == 0)
            continue;
        if (applyPairsOf(cell))
            decided = true;
        else
            number.unknownWhenPaired = number.unknown;
    }
    return decided;
}

void Reasoner::applySinglesAndPairs() {
    do
        applySingles();
    while (!conflict_ && applyPairs());
}

void Reasoner::dropFinishedNumbers() {
    size_t kept = 0;
    for (const int cell : numbers_) {
        numbers_[kept] = cell;
        kept += at(cell).unknown != 0 ? 1 : 0;
    }
    numbers_.resize(kept);
}

std::span<const Clue> Reasoner::clues() {
    dropFinishedNumbers();
    clues_.clear();
    for (const int cell : numbers_)
        clues_.push_back(clueAt(cell));
    return clues_;
}

} // namespace puzzlebox::mines
