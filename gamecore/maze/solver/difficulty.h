#pragma once

#include "gamecore/maze/solver/route.h"

namespace puzzlebox::maze {

struct Difficulty {
    /// Each wrong turn off the shortest route adds log2(1 + d), where d is how many cells deep it leads.
    /// Rounded to hundredths; 0 where there is no route. Enemies and fog do not count.
    double score = 0;
    /// The cells of that route, between its ends, that have three passages or more.
    int junctions = 0;
};

/// The answer to a cancelled job means nothing.
Difficulty difficultyOf(const Maze& maze, const Job& job = {});
/// The same, for one who has its `routeWithoutEnemies` already.
Difficulty difficultyOf(const Maze& maze, const Route& route, const Job& job);

} // namespace puzzlebox::maze
