#include "gamecore/maze/generate/site/depths.h"

#include <cmath>

namespace puzzlebox::maze {

Depths::Depths(const Stencil& stencil, bool ofDark) : size_(stencil.size), depths_(size_.cells()) {
    const int columns = size_.columns;
    // First within each column, with a row of zeros above and below.
    std::vector<int> upright(size_.cells() + 2 * columns);
    int* const first = upright.data() + columns;
    for (int cell = 0; cell < size_.cells(); ++cell)
        first[cell] = stencil.dark.testBit(cell) == ofDark ? first[cell - columns] + 1 : 0;
    for (int cell = size_.cells() - 1; cell >= 0; --cell)
        first[cell] = std::min(first[cell], first[cell + columns] + 1);

    for (int start = 0; start < size_.cells(); start += columns) {
        const int* const row = first + start;
        for (int x = 0; x < columns; ++x) {
            if (row[x] == 0)
                continue;
            const int straight = std::min({row[x], x + 1, columns - x});
            int squared = straight * straight;
            for (int aside = 1; aside * aside < squared; ++aside) {
                const int nearer = std::min(row[x - aside], row[x + aside]);
                squared = std::min(squared, aside * aside + nearer * nearer);
            }
            mean_ += depths_[start + x] = std::sqrt(static_cast<float>(squared)) - 0.5F;
            ++area_;
        }
    }
    mean_ /= std::max(area_, 1);
}

double Depths::at(QPointF point) const {
    const double x = point.x() - 0.5;
    const double y = point.y() - 0.5;
    if (x < 0 || y < 0 || x >= size_.columns - 1 || y >= size_.rows - 1)
        return 0;
    const Point pixel{static_cast<int>(x), static_cast<int>(y)};
    const float* const above = &depths_[size_.cellAt(pixel)];
    const float* const below = above + size_.columns;
    const double upper = above[0] + (above[1] - above[0]) * (x - pixel.x);
    const double lower = below[0] + (below[1] - below[0]) * (x - pixel.x);
    return upper + (lower - upper) * (y - pixel.y);
}

} // namespace puzzlebox::maze
