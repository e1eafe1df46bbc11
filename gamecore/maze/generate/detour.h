#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/solver/route.h"

/// Ways to make a route long, and to keep it so. A cancelled job leaves the answer meaningless.
namespace puzzlebox::maze {

/// For each cell, where its branch leaves a route and how far from the route it lies.
class Branches {
public:
    Branches(const Maze& maze, const Route& route, const Job& job);

    int forkOf(int cell) const { return places_[cell].fork; }
    /// How much longer the route is through the wall between two cells. Less than 0 for a short cut.
    int gainBetween(int a, int b) const {
        return places_[a].depth + places_[b].depth + 1 - std::abs(forkOf(a) - forkOf(b));
    }

private:
    struct Place {
        int fork = 0; ///< A step of the route.
        int depth = 0;
    };
    std::vector<Place> places_;
};

/// Moves one wall of a perfect maze so that `route` takes the longest way round that there is. It stays
/// perfect. False if no way is longer.
bool addDetour(Maze& maze, const Route& route, Random& random, const Job& job);

} // namespace puzzlebox::maze
