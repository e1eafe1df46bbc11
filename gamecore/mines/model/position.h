#pragma once

#include "gamecore/base/grid.h"
#include "gamecore/base/result.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace puzzlebox::mines {

/// What a player sees, and all that a solver is given: numbers, flags, mine count and marked start.
class Position {
public:
    /// Every cell begins covered.
    Position(Size size, int mineCount) : size_(size), mineCount_(mineCount), cells_(size.cells(), covered) {}

    Size size() const { return size_; }
    int mineCount() const { return mineCount_; }
    bool isOpen(int cell) const { return cells_[cell] >= 0; }
    /// A flag is the player's opinion. It proves nothing.
    bool isFlagged(int cell) const { return cells_[cell] == flagged; }
    /// What an open cell shows.
    int number(int cell) const { return cells_[cell]; }

    bool isBesideNumber(int cell) const {
        bool isBeside = false;
        size_.forEachAround(cell, [&](int other) { isBeside = isBeside || isOpen(other); });
        return isBeside;
    }
    /// The square of the distance between two cells, which is enough to tell which is nearer.
    int remoteness(int from, int to) const {
        const Point away = size_.pointOf(to) - size_.pointOf(from);
        return away.x * away.x + away.y * away.y;
    }
    /// The cell that the deal promised to be safe, while it is still covered.
    std::optional<int> start() const { return start_ && !isOpen(*start_) ? start_ : std::nullopt; }

    void markStart(std::optional<int> cell) { start_ = cell; }
    void setMineCount(int count) { mineCount_ = count; }
    void cover(int cell) { cells_[cell] = covered; }
    void open(int cell, int number) { cells_[cell] = static_cast<std::int8_t>(number); }
    void flag(int cell) { cells_[cell] = flagged; }

    friend bool operator==(const Position&, const Position&) = default;

private:
    static constexpr std::int8_t covered = -1;
    static constexpr std::int8_t flagged = -2;

    Size size_;
    int mineCount_;
    std::optional<int> start_;
    std::vector<std::int8_t> cells_;
};

} // namespace puzzlebox::mines
