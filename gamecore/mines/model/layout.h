#pragma once

#include "gamecore/base/grid.h"

#include <cstdint>
#include <span>
#include <vector>

namespace puzzlebox::mines {

constexpr int largestSide = 500;

/// Where the mines are, and the number that each cell shows.
class Layout {
public:
    /// `mines` are distinct cells of `size`.
    Layout(Size size, std::span<const int> mines)
        : size_(size), mineCount_(static_cast<int>(mines.size())), cells_(size.cells()) {
        for (const int mine : mines) {
            cells_[mine] |= mineBit;
            size.forEachAround(mine, [this](int cell) { ++cells_[cell]; });
        }
    }

    Size size() const { return size_; }
    int mineCount() const { return mineCount_; }
    bool isMine(int cell) const { return (cells_[cell] & mineBit) != 0; }
    /// The mines around the cell.
    int number(int cell) const { return cells_[cell] & (mineBit - 1); }
    /// No mine in the cell or around it, so opening it opens its neighbours.
    bool isBlank(int cell) const { return cells_[cell] == 0; }

    friend bool operator==(const Layout&, const Layout&) = default;

private:
    static constexpr std::uint8_t mineBit = 16;

    Size size_;
    int mineCount_;
    std::vector<std::uint8_t> cells_;
};

} // namespace puzzlebox::mines
