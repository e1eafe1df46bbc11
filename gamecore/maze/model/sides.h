#pragma once

#include <bit>
#include <cstdint>

namespace puzzlebox::maze {

/// A set of a cell's sides, one bit each. Sides come in facing pairs: 0 and 1, 2 and 3, and so on.
using Sides = std::uint8_t;

constexpr int sideCount = 8;
/// What the sides mean where cells lie in rows. Each shape uses some of them.
enum RowSide : std::uint8_t { East, West, South, North, SouthEast, NorthWest, SouthWest, NorthEast };
/// One side of each facing pair, for visiting every border between cells once.
constexpr Sides forwardSides = 0b01010101;

constexpr Sides sideBit(int side) {
    return static_cast<Sides>(1U << side);
}

constexpr int opposite(int side) {
    return side ^ 1;
}

constexpr int countOf(Sides sides) {
    const unsigned pairs = sides - ((sides >> 1U) & 0x55U);
    const unsigned fours = (pairs & 0x33U) + ((pairs >> 2U) & 0x33U);
    return static_cast<int>((fours + (fours >> 4U)) & 0x0FU);
}

template <typename Visit>
constexpr void forEachSide(unsigned sides, Visit&& visit) {
    for (; sides != 0; sides &= sides - 1)
        visit(std::countr_zero(sides));
}

} // namespace puzzlebox::maze
