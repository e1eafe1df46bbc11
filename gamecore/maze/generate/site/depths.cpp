#include "gamecore/maze/generate/site/depths.h"

#include <cmath>
#include <numeric>

namespace puzzlebox::maze {

namespace {

/// Fills in the depths between two pixels of a row that lie outside, from each column's own. By Felzenszwalb
/// and Huttenlocher's method, a squared depth is the lowest of one parabola a column.
void findDepthsBetween(int left, int right, const int* upright, float* depths) {
    struct Parabola {
        int x = 0;
        int height = 0;
        float from = 0;
    };
    std::vector<Parabola> lowest;
    lowest.reserve(right - left + 1);
    lowest.push_back({left, 0, static_cast<float>(left)});
    for (int x = left + 1; x <= right; ++x) {
        Parabola next{x, x == right ? 0 : upright[x] * upright[x]};
        for (;; lowest.pop_back()) {
            const Parabola& last = lowest.back();
            next.from = static_cast<float>(next.height - last.height + (x - last.x) * (x + last.x)) /
                        static_cast<float>(2 * (x - last.x));
            if (next.from > last.from)
                break;
        }
        lowest.push_back(next);
    }
    for (int x = right - 1; x > left; --x) {
        while (lowest.back().from > static_cast<float>(x))
            lowest.pop_back();
        const int aside = x - lowest.back().x;
        depths[x] = std::sqrt(static_cast<float>(aside * aside + lowest.back().height)) - 0.5F;
    }
}

} // namespace

Depths::Depths(const Stencil& stencil, bool ofDark) : size_(stencil.size), depths_(size_.cells()) {
    const int columns = size_.columns;
    // First within each column, with a row of zeros above and below.
    std::vector<int> upright(size_.cells() + 2 * columns);
    int* const first = upright.data() + columns;
    for (int cell = 0; cell < size_.cells(); ++cell)
        first[cell] = stencil.dark.testBit(cell) == ofDark ? first[cell - columns] + 1 : 0;
    for (int cell = size_.cells() - 1; cell >= 0; --cell)
        first[cell] = std::min(first[cell], first[cell + columns] + 1);

    for (int start = 0; start < size_.cells(); start += columns)
        for (int left = -1, x = 0; x <= columns; ++x)
            if (x == columns || first[start + x] == 0) {
                if (x > left + 1)
                    findDepthsBetween(left, x, first + start, &depths_[start]);
                area_ += x - left - 1;
                left = x;
            }
    mean_ = std::reduce(depths_.begin(), depths_.end(), 0.0) / std::max(area_, 1);
}

} // namespace puzzlebox::maze
