#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

struct Passage {
    int cell = 0;
    int side = 0;
};

/// Every count of neighbours, from one to six, divides this.
constexpr int sideDraws = 60;

/// For a set of sides and a draw below `sideDraws`, one of the sides, each equally often.
inline constexpr auto sideByDraw = [] {
    std::array<std::array<std::uint8_t, 64>, 256> table{};
    for (unsigned sides = 1; sides < table.size(); ++sides)
        for (int draw = 0; draw < sideDraws;)
            forEachSide(sides, [&](int side) {
                if (draw < sideDraws)
                    table[sides][draw++] = static_cast<std::uint8_t>(side);
            });
    return table;
}();

inline int anySide(Sides sides, Random& random) {
    return sideByDraw[sides][random.below(sideDraws)];
}

/// What a generator works with: a maze in one piece, with every wall standing.
struct Carver {
    Maze& maze;
    Random random;
    std::vector<Passage>* log = nullptr; ///< If set, it gets each passage as it is opened.

    int carve(int cell, int side) {
        if (log)
            log->push_back({cell, side});
        return maze.carve(cell, side);
    }

    int anyCell() {
        while (true)
            if (const int cell = random.below(maze.lattice.cells()); maze.has(cell))
                return cell;
    }
};

void carveBacktracker(Carver& carver);

} // namespace puzzlebox::maze
