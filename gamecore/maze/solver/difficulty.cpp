#include "gamecore/maze/solver/difficulty.h"

#include "gamecore/maze/solver/flood.h"

#include <cmath>
#include <utility>

namespace puzzlebox::maze {

Difficulty difficultyOf(const Maze& maze, const Job& job) {
    return difficultyOf(maze, routeWithoutEnemies(maze, job), job);
}

Difficulty difficultyOf(const Maze& maze, const Route& route, const Job& job) {
    if (route.empty())
        return {};

    const Flood flood(maze, route, {}, job);
    if (job.cancelled())
        return {};
    constexpr int onRoute = -1;
    std::vector<int> depthBelow(maze.lattice.cells());
    Difficulty difficulty;
    for (const int cell : route)
        if (std::exchange(depthBelow[cell], onRoute) != onRoute && cell != route.front() &&
            cell != route.back())
            difficulty.junctions += countOf(maze.open[cell]) > 2 ? 1 : 0;

    const std::span<const int> offRoute = flood.beyondSources();
    for (auto cell = offRoute.rbegin(); cell != offRoute.rend() && !job.cancelled(); ++cell) {
        const int parent = flood.parentOf(*cell);
        const int depth = depthBelow[*cell] + 1;
        if (depthBelow[parent] != onRoute)
            depthBelow[parent] = std::max(depthBelow[parent], depth);
        else if (parent != route.back())
            difficulty.score += std::log2(1 + depth);
    }
    difficulty.score = std::round(difficulty.score * 100) / 100;
    return difficulty;
}

} // namespace puzzlebox::maze
