#include "gamecore/maze/solver/effort.h"

#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/maze/solver/giveaway.h"

#include <cmath>

namespace puzzlebox::maze {

double effortOf(const Maze& maze, const Job& job) {
    const Route route = routeWithoutEnemies(maze, job);
    if (route.empty())
        return 0;
    // The weights are a judgement: no formula has been validated on children.
    const double work = difficultyOf(maze, route, job).score + lengthOf(maze.lattice, route) / 4 +
                        turnCount(maze.lattice, route) / 2.0 + 2 * lureCount(maze, route);
    const QSizeF extent = extentOf(maze.lattice);
    const double narrowness = std::pow(std::max(extent.width(), extent.height()) / 10, 0.25);
    return std::round(work * narrowness * 100) / 100;
}

} // namespace puzzlebox::maze
