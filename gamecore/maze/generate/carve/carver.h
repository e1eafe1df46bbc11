#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/random.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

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

/// Gives the order that `Random::shuffle` does, but stops early if the job is cancelled.
template <typename Item>
void shuffle(std::vector<Item>& items, Random& random, const Job& job) {
    for (int count = static_cast<int>(items.size()); count > 1 && !job.cancelled(); --count)
        std::swap(items[count - 1], items[random.below(count)]);
}

/// What a generator works with: a maze in one piece, with every wall standing.
struct Carver {
    Maze& maze;
    Random random;
    const Job& job; ///< Once it is cancelled, a generator returns with the maze unfinished.
    std::vector<Passage>* log = nullptr; ///< If set, it gets each passage as it is opened.

    int carve(int cell, int side) {
        if (log)
            log->push_back({cell, side});
        return maze.carve(cell, side);
    }

    void carveIfInner(int cell, int side) {
        if (maze.inner[cell] & sideBit(side))
            carve(cell, side);
    }

    /// The sides of a cell that lead to a cell with no passage yet.
    Sides uncarvedSides(int cell) const {
        Sides sides = 0;
        forEachSide(maze.inner[cell], [&](int side) {
            sides |= static_cast<int>(maze.open[maze.lattice.neighbour(cell, side)] == 0) << side;
        });
        return sides;
    }

    int anyCell() {
        while (true)
            if (const int cell = random.below(maze.lattice.cells()); maze.has(cell))
                return cell;
    }
};

void carveBacktracker(Carver& carver);
void carvePrim(Carver& carver);
void carveWilson(Carver& carver);
void carveHuntAndKill(Carver& carver);
/// Also joins whatever pieces have been carved already.
void carveKruskal(Carver& carver);

// These two need square cells, and leave a maze with cells cut away in pieces.
void carveEller(Carver& carver);
void carveDivision(Carver& carver);

} // namespace puzzlebox::maze
