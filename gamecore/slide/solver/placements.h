#pragma once

#include "gamecore/base/grid.h"

#include <array>
#include <cstdint>
#include <vector>

namespace puzzlebox::slide {

/// One bit for each cell of a board of up to 16.
using CellSet = std::uint16_t;

constexpr CellSet only(int cell) {
    return static_cast<CellSet>(1U << static_cast<unsigned>(cell));
}

/// Numbers every way in which a group of tiles can stand on a board whose other tiles are blank.
///
/// A placement is a shape and an order. The shape is the set of cells that the group fills, with the room
/// between them in which the gap is. The order is the permutation of the group's tiles in reading order.
/// A step takes all orders of one shape to the same next shape, which is what lets tables build quickly.
class Placements {
public:
    static constexpr int mostCells = 16;

    struct Shape {
        CellSet filled = 0;
        CellSet room = 0;
    };

    /// One tile of the group sliding into the room.
    struct Slide {
        int shape = 0;
        const std::uint16_t* orders = nullptr; ///< The order after it, by the order before.
        bool keepsOrder = false;
    };

    Placements(Size size, int tileCount);

    Size size() const { return size_; }
    int tileCount() const { return tileCount_; }
    int orderCount() const { return orderCount_; }
    int shapeCount() const { return static_cast<int>(shapes_.size()); }
    std::size_t bytes() const;

    int shapeOf(CellSet filled, int gap) const { return shapeOf_[filled * mostCells + gap]; }
    /// The order of a group whose tiles, in reading order, have these distinct numbers.
    static int orderOf(const std::vector<int>& tiles);

    Slide slide(CellSet filled, int from, int to) const {
        const CellSet others = filled ^ only(from);
        const int before = cellsBefore(others, from);
        const int after = cellsBefore(others, to);
        return {shapeOf(others | only(to), from), &reordered_[(before * tileCount_ + after) * orderCount_],
                before == after};
    }
    std::vector<Slide> slidesFrom(int shape) const;

private:
    // A table, because without processor flags std::popcount is a call into the compiler's library.
    static constexpr auto bitCounts = [] {
        std::array<std::uint8_t, 256> counts{};
        for (std::size_t byte = 1; byte < counts.size(); ++byte)
            counts[byte] = counts[byte / 2] + byte % 2;
        return counts;
    }();

    static int cellsBefore(CellSet cells, int cell) {
        const unsigned before = cells & (only(cell) - 1U);
        return bitCounts[before % 256] + bitCounts[before / 256];
    }

    void listShapes();
    void listOrders();

    Size size_;
    int tileCount_;
    int orderCount_ = 1;
    std::vector<Shape> shapes_;
    std::vector<std::uint16_t> shapeOf_;
    std::vector<std::uint16_t> reordered_;
};

} // namespace puzzlebox::slide
