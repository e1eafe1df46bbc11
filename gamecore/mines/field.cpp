#include "gamecore/mines/field.h"

namespace puzzlebox::mines {

Field::Field(Layout layout) : layout_(std::move(layout)), cells_(size().cells(), edgeBit) {
    for (int y = 1; y < size().rows - 1; ++y)
        std::fill_n(cells_.begin() + size().cellAt({1, y}), std::max(size().columns - 2, 0), 0);
}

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

// The answer doubles as the flood's queue. A cell is opened as it joins, so it joins once.
std::vector<int> Field::openAll(std::span<const int> starts) {
    std::vector<int> opened;
    const auto reveal = [&](int cell) {
        if (canOpen(cell)) {
            cells_[cell] |= openBit;
            opened.push_back(cell);
        }
    };
    std::ranges::for_each(starts, reveal);
    const Size grid = size();
    const int mines =
        static_cast<int>(std::ranges::count_if(opened, [this](int cell) { return layout_.isMine(cell); }));
    for (size_t next = 0; next < opened.size(); ++next) {
        const int cell = opened[next];
        if (!layout_.isBlank(cell))
            continue;
        if ((cells_[cell] & edgeBit) != 0) {
            grid.forEachAround(cell, reveal);
            continue;
        }
        // Away from the edge the neighbours need no division and no test of the bounds.
        for (const int middle : {cell - grid.columns, cell, cell + grid.columns})
            if ((cells_[middle - 1] & cells_[middle] & cells_[middle + 1] & openBit) == 0)
                for (int other = middle - 1; other <= middle + 1; ++other)
                    reveal(other);
    }
    openMines_ += mines;
    openSafeCells_ += static_cast<int>(opened.size()) - mines;
    return opened;
}

void Field::cover(std::span<const int> cells) {
    for (const int cell : cells) {
        cells_[cell] ^= openBit;
        --(layout_.isMine(cell) ? openMines_ : openSafeCells_);
    }
}

void Field::setMark(int cell, Mark mark) {
    flags_ += (mark == Mark::Flag ? 1 : 0) - (markOf(cell) == Mark::Flag ? 1 : 0);
    cells_[cell] = (cells_[cell] & edgeBit) | static_cast<std::uint8_t>(mark);
}

} // namespace puzzlebox::mines
