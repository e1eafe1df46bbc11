#pragma once

#include "gamecore/mines/solver/around.h"

namespace puzzlebox::mines {

/// Two numbers can share cells only within a square of 5x5. Its places are numbered in reading order.
inline constexpr int nearPlaces = 25;
inline constexpr int ownPlace = nearPlaces / 2;

constexpr int stepToPlace(int place, int columns) {
    return (place / 5 - 2) * columns + place % 5 - 2;
}

constexpr int oppositePlace(int place) {
    return nearPlaces - 1 - place;
}

/// `seenFromCentre[place][around]`: those neighbours of the cell at `place` that the centre touches too.
inline constexpr auto seenFromCentre = [] {
    std::array<std::array<Around, 256>, nearPlaces> table{};
    for (int place = 0; place < nearPlaces; ++place) {
        for (int theirs = 0; theirs < 8; ++theirs)
            for (int ours = 0; ours < 8; ++ours)
                if (place % 5 - 2 + directionX[theirs] == directionX[ours] &&
                    place / 5 - 2 + directionY[theirs] == directionY[ours])
                    table[place][1U << theirs] = static_cast<Around>(1U << ours);
        for (unsigned around = 1; around < 256; ++around)
            table[place][around] = table[place][around & (around - 1)] | table[place][around & (0U - around)];
    }
    return table;
}();

} // namespace puzzlebox::mines
