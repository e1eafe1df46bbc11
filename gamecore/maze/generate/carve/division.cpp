// Each room is split by a wall with one gap, until only corridors are left.
#include "gamecore/maze/generate/carve/carver.h"

namespace puzzlebox::maze {

void carveDivision(Carver& carver) {
    struct Room {
        Point corner;
        Size size;
    };
    const Size whole = carver.maze.lattice.size();
    Random& random = carver.random;
    for (std::vector<Room> rooms{{{0, 0}, whole}}; !rooms.empty() && !carver.job.cancelled();) {
        const Point corner = rooms.back().corner;
        const auto [columns, rows] = rooms.back().size;
        rooms.pop_back();
        const auto carveAt = [&](Point place, int side) {
            carver.carveIfInner(whole.cellAt(corner + place), side);
        };

        if (columns == 1 || rows == 1) {
            for (int x = 0; x + 1 < columns; ++x)
                carveAt({x, 0}, East);
            for (int y = 0; y + 1 < rows; ++y)
                carveAt({0, y}, South);
        } else if (columns > rows || (columns == rows && random.below(2) == 0)) {
            const int left = 1 + random.below(columns - 1);
            carveAt({left - 1, random.below(rows)}, East);
            rooms.push_back({corner + Point{left, 0}, {columns - left, rows}});
            rooms.push_back({corner, {left, rows}});
        } else {
            const int above = 1 + random.below(rows - 1);
            carveAt({random.below(columns), above - 1}, South);
            rooms.push_back({corner + Point{0, above}, {columns, rows - above}});
            rooms.push_back({corner, {columns, above}});
        }
    }
}

} // namespace puzzlebox::maze
