#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace puzzlebox::mines {

/// Some of a cell's eight neighbours, one bit for each direction in reading order.
using Around = std::uint8_t;

inline constexpr std::array<int, 8> directionX{-1, 0, 1, -1, 1, -1, 0, 1};
inline constexpr std::array<int, 8> directionY{-1, -1, -1, 0, 0, 1, 1, 1};

/// The bit by which the neighbour in `direction` sees the cell.
constexpr Around backFrom(int direction) {
    return static_cast<Around>(0x80U >> direction);
}

/// A table, because without processor flags `std::popcount` is a function call.
inline constexpr auto countOf = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned around = 0; around < counts.size(); ++around)
        counts[around] = static_cast<std::uint8_t>(std::popcount(around));
    return counts;
}();

template <typename Visit>
void forEachDirection(unsigned around, Visit&& visit) {
    for (; around != 0; around &= around - 1)
        visit(std::countr_zero(around));
}

/// Turns directions into cell numbers on a board of a given width.
class Compass {
public:
    explicit Compass(int columns) {
        for (int direction = 0; direction < 8; ++direction)
            steps_[direction] = directionY[direction] * columns + directionX[direction];
    }

    int step(int direction) const { return steps_[direction]; }

    template <typename Visit>
    void forEach(int cell, Around around, Visit&& visit) const {
        forEachDirection(around, [&](int direction) { visit(cell + steps_[direction]); });
    }

private:
    std::array<int, 8> steps_{};
};

/// A number, less what is known: `need` mines lie in the undecided cells `around` it.
struct Clue {
    int cell = 0;
    Around around = 0;
    int need = 0;
};

} // namespace puzzlebox::mines
