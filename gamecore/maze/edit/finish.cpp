// Kruskal's rule, which joins two cells only if nothing joins them yet, with the route joined first. Borders
// are tried along random walks and not in random order, which makes the wrong turns long.
#include "gamecore/maze/edit/finish.h"

#include "gamecore/maze/edit/borders.h"
#include "gamecore/maze/edit/things.h"
#include "gamecore/maze/model/disjoint_sets.h"
#include "gamecore/maze/solver/route.h"

#include <numeric>

namespace puzzlebox::maze {
namespace {

/// Opens `allowed` sides until none of them parts two cells that are not joined.
void joinAlongWalks(Maze& maze, const std::vector<Sides>& allowed, DisjointSets& joined, Random& random,
                    const Job& job) {
    const auto stepFrom = [&](int cell) -> std::optional<int> {
        std::array<int, sideCount> sides{};
        int count = 0;
        forEachSide(allowed[cell], [&](int side) {
            if (joined.rootOf(cell) != joined.rootOf(maze.lattice.neighbour(cell, side)))
                sides[count++] = side;
        });
        if (count == 0)
            return std::nullopt;
        const int beyond = maze.carve(cell, sides[random.below(count)]);
        joined.join(cell, beyond);
        return beyond;
    };
    std::vector<int> cells(maze.lattice.cells());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    for (const int first : cells)
        for (std::optional<int> cell; !job.cancelled() && (cell = stepFrom(first));)
            while (cell)
                cell = stepFrom(*cell);
}

Maze grownAround(const Maze& drawn, const std::vector<Link>& route, bool keepsWalls, Random& random,
                 const Job& job) {
    Maze maze = drawn;
    std::ranges::fill(maze.open, 0);
    DisjointSets joined(maze.lattice.cells());
    for (const auto [a, b] : route)
        if (const auto border = borderBetween(maze, a, b))
            joined.join(a, maze.carve(a, border->side));
    if (keepsWalls)
        joinAlongWalks(maze, drawn.open, joined, random, job);
    joinAlongWalks(maze, maze.inner, joined, random, job);
    dropBlockedEnemies(maze);
    return maze;
}

} // namespace

Maze finished(const Maze& maze, const std::vector<Link>& route, Random& random, const Job& job) {
    std::vector<Link> kept = route;
    const bool keepsWalls = grownAround(maze, route, true, random, job).open != maze.open;
    if (!keepsWalls && route.empty()) {
        const Route way = routeWithoutEnemies(maze, job);
        for (size_t step = 1; step < way.size(); ++step)
            kept.push_back({way[step - 1], way[step]});
    }
    // A key or a star may come to lie behind a door.
    constexpr int attempts = 20;
    const Items stars = maze.allStars();
    for (int attempt = 1;; ++attempt) {
        Maze grown = grownAround(maze, kept, keepsWalls, random, job);
        if (attempt == attempts || job.cancelled() ||
            !shortestRoute(grown, {grown.start}, stars, job).empty())
            return grown;
    }
}

} // namespace puzzlebox::maze
