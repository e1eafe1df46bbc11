#pragma once

#include "gamecore/maze/model/lattice.h"

#include <QBitArray>
#include <optional>

namespace puzzlebox::maze {

enum class Algorithm : std::uint8_t { Backtracker, Kruskal, Prim, Wilson, Eller, HuntAndKill, Division };
/// The stored name of each Algorithm.
inline constexpr std::array algorithmKeys{"backtracker", "kruskal",       "prim",    "wilson",
                                          "eller",       "hunt-and-kill", "division"};

constexpr int mostStars = 3;
constexpr int mostLocks = 4;
constexpr int mostEnemies = 8;

struct Passage {
    int cell = 0;
    int side = 0;
};

/// A door, which is a cell that only the holder of its key may enter. Its place in the list is its colour.
struct Lock {
    int key = 0;
    int door = 0;
};

/// Where an enemy stands at each beat. All enemies start their rounds again together.
constexpr int beatsInRound = 6;
using Patrol = std::array<int, beatsInRound>;

/// A set of items: one bit for each key, then one for each star.
using Items = std::uint8_t;
constexpr Items keyBit(int lock) {
    return static_cast<Items>(1U << lock);
}
constexpr Items starBit(int star) {
    return keyBit(mostLocks + star);
}
constexpr Items allKeys = keyBit(mostLocks) - 1;

/// How a maze was carved. Only the show of it being built uses this.
struct Carving {
    Algorithm algorithm = Algorithm::Backtracker;
    std::uint64_t seed = 0;
};

/// A puzzle: a graph of cells, and what lies in them. It may have loops, closed-off parts or no route.
struct Maze {
    /// Every cell of the lattice, with every wall standing.
    explicit Maze(Lattice cells);

    Lattice lattice;
    std::vector<Sides> inner; ///< The sides that lead to another cell of the maze. None for a cell cut away.
    std::vector<Sides> open;  ///< Those of them that have no wall.
    int start = 0;
    std::vector<int> goals;
    std::vector<int> stars;
    std::vector<Lock> locks;
    std::vector<Patrol> patrols;
    bool fog = false;
    std::optional<Carving> origin;
    QBitArray picture; ///< The cells of the picture that the route draws. Empty if it hides none.

    /// Takes any number.
    bool has(int cell) const { return cell >= 0 && cell < lattice.cells() && inner[cell] != 0; }
    /// The key of the scene that it lies in, or empty.
    QString scene() const { return lattice.isWinding() ? lattice.network().scene : QString(); }
    int cellCount() const;
    int deadEndCount() const;
    bool isGoal(int cell) const { return std::ranges::find(goals, cell) != goals.end(); }
    bool isPatrolled(int cell) const;
    Items itemsAt(int cell) const;
    Items allStars() const {
        return static_cast<Items>(starBit(static_cast<int>(stars.size())) - starBit(0));
    }
    /// The key that the cell's door needs, if it has one.
    Items keyFor(int cell) const;
    /// Whether a step taken at `beat` runs into an enemy or swaps places with one.
    bool meetsEnemy(int from, int to, int beat) const;

    /// The side of `from` whose passage leads to `to`.
    std::optional<int> passageTo(int from, int to) const;
    /// Visits each cell that a passage joins to `cell`.
    template <typename Visit>
    void forEachJoined(int cell, Visit&& visit) const {
        forEachSide(open[cell], [&](int side) { visit(lattice.neighbour(cell, side)); });
    }

    /// Where a corridor leads on from `cell`, for one who came from `behind`.
    int onwardFrom(int cell, int behind) const {
        int ahead = behind;
        forEachJoined(cell, [&](int joined) { ahead = joined == behind ? ahead : joined; });
        return ahead;
    }

    /// Opens an inner side and returns the cell beyond it.
    int carve(int cell, int side) {
        const int beyond = lattice.neighbour(cell, side);
        open[cell] |= sideBit(side);
        open[beyond] |= sideBit(opposite(side));
        return beyond;
    }
    void wallUp(int cell, int side) {
        open[cell] &= ~sideBit(side);
        open[lattice.neighbour(cell, side)] &= ~sideBit(opposite(side));
    }
    /// Removes a cell, before any carving.
    void cutAway(int cell);
};

} // namespace puzzlebox::maze
