// One row at a time. Columns that are joined through the rows above form a ring, linked left to right.
// Rings never cross, so two neighbours are joined exactly when one follows the other.
#include "gamecore/maze/generate/carve/carver.h"

#include <numeric>

namespace puzzlebox::maze {

void carveEller(Carver& carver) {
    const Size size = carver.maze.lattice.size();
    std::vector<int> next(size.columns);
    std::iota(next.begin(), next.end(), 0);
    std::vector<int> previous = next;
    const auto link = [&](int left, int right) {
        next[left] = right;
        previous[right] = left;
    };

    for (int y = 0; y < size.rows && !carver.job.cancelled(); ++y) {
        const bool isLastRow = y == size.rows - 1;
        for (int x = 0; x < size.columns; ++x) {
            const int cell = size.cellAt({x, y});
            if (x + 1 < size.columns && next[x] != x + 1 && (isLastRow || carver.random.below(2) == 0)) {
                link(previous[x + 1], next[x]);
                link(x, x + 1);
                carver.carveIfInner(cell, East);
            }
            if (isLastRow)
                continue;
            if (next[x] == x || carver.random.below(5) < 2) {
                carver.carveIfInner(cell, South);
            } else {
                link(previous[x], next[x]);
                link(x, x);
            }
        }
    }
}

} // namespace puzzlebox::maze
