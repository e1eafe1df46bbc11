#include "gamecore/maze/game/steering.h"

#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/solver/sight.h"

#include <QtMath>

namespace puzzlebox::maze {
namespace {

double match(const Maze& maze, int from, int to, QPointF direction) {
    return QPointF::dotProduct(headingOf(maze.lattice, from, to), direction) / QLineF({}, direction).length();
}

/// The joined cells whose direction is within an angle of `direction`, the nearest first.
std::vector<int> waysWithin(const Maze& maze, int cell, QPointF direction, double degrees) {
    std::vector<int> ways;
    maze.forEachJoined(cell, [&](int joined) {
        if (match(maze, cell, joined, direction) > std::cos(qDegreesToRadians(degrees)))
            ways.push_back(joined);
    });
    std::ranges::sort(ways, std::greater(), [&](int way) { return match(maze, cell, way, direction); });
    return ways;
}

} // namespace

std::vector<int> waysToward(const Maze& maze, int cell, QPointF direction) {
    const bool isDiagonal = direction.x() != 0 && direction.y() != 0;
    std::vector<int> ways = waysWithin(maze, cell, direction, isDiagonal ? 40 : 45.1);
    if (ways.empty() && !isDiagonal)
        ways = waysWithin(maze, cell, direction, 70);
    ways.resize(std::min<size_t>(ways.size(), isDiagonal ? 1 : 2));
    return ways;
}

std::optional<int> wayOfSwipe(const Maze& maze, int cell, QPointF direction) {
    const std::vector<int> ways = waysWithin(maze, cell, direction, 62);
    return ways.empty() ? std::nullopt : std::optional(ways.front());
}

int branchToward(const Maze& maze, int cell, const std::vector<int>& fork, QPointF direction) {
    return std::ranges::max(fork, {}, [&](int way) { return match(maze, cell, way, direction); });
}

Route runThrough(const MazeGame& game, int first) {
    const Maze& maze = game.maze();
    const Items held = game.position().held;
    Route steps{first};
    for (int behind = game.player(), cell = first; countOf(maze.open[cell]) == 2;) {
        const int ahead = maze.onwardFrom(cell, behind);
        if (maze.isGoal(cell) || (maze.itemsAt(cell) & ~held) || (maze.keyFor(ahead) & ~held) ||
            maze.isPatrolled(cell) || maze.isPatrolled(ahead) || ahead == game.player())
            break;
        behind = std::exchange(cell, ahead);
        steps.push_back(cell);
    }
    return steps;
}

Route straightTo(const MazeGame& game, int target) {
    Route best;
    forEachSide(game.maze().open[game.player()], [&](int side) {
        for (const Route& line : straightLines(game.maze(), game.player(), side))
            if (const auto found = std::ranges::find(line, target);
                found != line.end() && (best.empty() || found - line.begin() < std::ssize(best)))
                best.assign(line.begin(), found + 1);
    });
    return best;
}

Route stepsToNear(const MazeGame& game, QPointF place, int reach, double slack) {
    const Maze& maze = game.maze();
    std::vector<Route> ways{{game.player()}};
    for (size_t next = 0; next < ways.size() && std::ssize(ways[next]) <= reach; ++next)
        maze.forEachJoined(ways[next].back(), [&](int joined) {
            if (std::ranges::none_of(ways, [=](const Route& way) { return way.back() == joined; })) {
                ways.push_back(Route(ways[next]));
                ways.back().push_back(joined);
            }
        });
    forEachSide(maze.open[game.player()], [&](int side) {
        for (const Route& line : straightLines(maze, game.player(), side))
            for (Route way{game.player()}; const int cell : line) {
                way.push_back(cell);
                ways.push_back(way);
            }
    });
    const auto miss = [&](const Route& way) {
        return QLineF(centreOf(maze.lattice, way.back()), place).length();
    };
    const Route& best = *std::ranges::min_element(ways, {}, miss);
    return miss(best) < slack ? Route(best.begin() + 1, best.end()) : Route();
}

Route stepsAfter(const MazeGame& game, QPointF pointer, double slack) {
    const Maze& maze = game.maze();
    const auto distance = [&](int cell) { return QLineF(centreOf(maze.lattice, cell), pointer).length(); };
    const std::optional<int> target = cellAt(maze.lattice, pointer);
    if (target && slack == 0 && maze.passageTo(game.player(), *target))
        return {*target};

    // A step must gain this much, so that a pointer trembling on a border does not step to and fro.
    const double gain = slack > 0 ? 0.15 : 0;
    const size_t mostSteps = slack > 0 ? 3 : 2;
    Route steps;
    int cell = game.player();
    while (steps.size() < mostSteps && cell != target) {
        int nearest = cell;
        maze.forEachJoined(
            cell, [&](int joined) { nearest = distance(joined) < distance(nearest) ? joined : nearest; });
        if (distance(nearest) >= distance(cell) - gain)
            break;
        steps.push_back(cell = nearest);
    }
    return cell == target || distance(cell) < slack ? steps : Route();
}

Route nextStretch(const Maze& maze, const Route& route) {
    constexpr size_t shortest = 5;
    constexpr size_t longest = 60;
    size_t length = 1;
    for (bool pastAChoice = false; length < std::min(route.size(), longest); ++length) {
        const int cell = route[length - 1];
        // It never turns back on itself, which could not be drawn as one way.
        if (length > 1 && (route[length] == cell || route[length] == route[length - 2]))
            break;
        const bool isChoice = countOf(maze.open[cell]) > 2;
        if (isChoice && pastAChoice && length >= shortest)
            break;
        pastAChoice = pastAChoice || isChoice;
    }
    return {route.begin(), route.begin() + static_cast<std::ptrdiff_t>(std::min(length, route.size()))};
}

} // namespace puzzlebox::maze
