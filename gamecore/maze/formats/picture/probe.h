#pragma once

#include "gamecore/maze/formats/picture/picture_grid.h"

#include <cmath>

namespace puzzlebox::maze::scan {

/// At most `most` evenly spaced places between two edges of a block, clear of the blur at each by the share
/// `rim`.
struct Comb {
    Comb(double from, double end, double rim, int most) {
        const double clear = std::max(rim * (end - from), 1.4);
        // The middle of two pixels is neither.
        const double room = std::abs(end - from - 2) < 0.1 ? 1 : std::max(0.0, end - from - 2 * clear);
        count = std::min(most, 1 + static_cast<int>(room + 0.25));
        step = count == 1 ? 0 : room / (count - 1);
        first = (from + end - step * (count - 1)) / 2;
    }
    double operator[](int index) const { return first + index * step; }

    int count;
    double first;
    double step;
};

inline Ink inkAt(const Inks& inks, const PictureGrid& grid, QPointF flat) {
    const QPointF pixel = grid.slant().isUpright() ? flat : grid.slant().pixelOf(flat);
    return pixel.x() < 0 || pixel.y() < 0
               ? Ink()
               : inks.at({static_cast<int>(pixel.x()), static_cast<int>(pixel.y())});
}

} // namespace puzzlebox::maze::scan
