#include "gamecore/mines/model/field.h"

#include <numeric>

namespace puzzlebox::mines {
namespace {

/// The first cell from `cell` on that fails the test, or `last`.
int endOf(int cell, int last, auto test) {
    while (cell < last && test(cell))
        ++cell;
    return cell;
}

} // namespace

Field::Field(Layout layout) : layout_(std::move(layout)), cells_(size().cells()) {}

Status Field::status() const {
    if (openMines_ > 0)
        return Status::Lost;
    return openSafeCells_ == safeCells() ? Status::Won : Status::Playing;
}

std::vector<int> Field::open(int cell) {
    return openAll({&cell, 1});
}

std::vector<int> Field::chord(int cell) {
    std::vector<int> around;
    int flags = 0;
    size().forEachAround(cell, [&](int next) {
        around.push_back(next);
        flags += markOf(next) == Mark::Flag ? 1 : 0;
    });
    return isOpen(cell) && flags == layout_.number(cell) ? openAll(around) : std::vector<int>();
}

std::vector<int> Field::openAll(std::span<const int> starts) {
    std::vector<int> opened;
    int mines = 0;
    for (const int cell : starts) {
        if (!canOpen(cell))
            continue;
        mines += layout_.isMine(cell) ? 1 : 0;
        if (layout_.isBlank(cell))
            flood(cell, opened);
        else
            reveal(cell, opened);
    }
    openMines_ += mines;
    openSafeCells_ += static_cast<int>(opened.size()) - mines;
    return opened;
}

// A run of blank cells at a time, so that the board is read in order and few cells wait their turn.
void Field::flood(int start, std::vector<int>& opened) {
    const int columns = size().columns;
    const auto spreads = [this](int cell) { return canOpen(cell) && layout_.isBlank(cell); };
    const auto isSettled = [this](int cell) { return !canOpen(cell); };
    for (std::vector<int> waiting{start}; !waiting.empty();) {
        int first = waiting.back();
        waiting.pop_back();
        if (!canOpen(first))
            continue;
        const int rowStart = first - first % columns;
        while (first > rowStart && spreads(first - 1))
            --first;
        int end = endOf(first, rowStart + columns, spreads);
        for (std::uint8_t& state : std::span(cells_).subspan(first, end - first))
            state |= openBit;
        opened.resize(opened.size() + end - first);
        std::iota(opened.end() - (end - first), opened.end(), first);

        first = std::max(first - 1, rowStart);
        end = std::min(end + 1, rowStart + columns);
        for (const int shift : {-columns, 0, columns}) {
            if (!size().contains(rowStart + shift))
                continue;
            const int last = end + shift;
            for (int cell = first + shift; (cell = endOf(cell, last, isSettled)) < last;) {
                if (spreads(cell)) {
                    waiting.push_back(cell);
                    cell = endOf(cell, last, spreads);
                } else {
                    reveal(cell++, opened);
                }
            }
        }
    }
}

void Field::cover(std::span<const int> cells) {
    for (const int cell : cells) {
        cells_[cell] ^= openBit;
        --(layout_.isMine(cell) ? openMines_ : openSafeCells_);
    }
}

void Field::setMark(int cell, Mark mark) {
    flags_ += (mark == Mark::Flag ? 1 : 0) - (markOf(cell) == Mark::Flag ? 1 : 0);
    cells_[cell] = static_cast<std::uint8_t>(mark);
}

Position positionAfterOpening(const Layout& layout, int start) {
    Position position(layout.size(), layout.mineCount());
    for (const int cell : Field(layout).open(start))
        position.open(cell, layout.number(cell));
    return position;
}

} // namespace puzzlebox::mines
