#include "gamecore/maze/generate/furnish.h"
#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {
namespace {

bool isFree(const Maze& maze, int cell) {
    return cell != maze.start && !maze.isGoal(cell) && !maze.itemsAt(cell) && !maze.keyFor(cell) &&
           !maze.isPatrolled(cell);
}

using Beat = std::span<const int, 4>;

bool canPatrol(const Maze& maze, Beat beat) {
    bool isClear = true;
    bool hasNiche = false;
    for (const int cell : beat) {
        isClear = isClear && isFree(maze, cell) && std::ranges::count(beat, cell) == 1;
        maze.forEachJoined(cell, [&](int beside) {
            isClear = isClear && !maze.isPatrolled(beside);
            hasNiche = hasNiche || ((cell == beat[1] || cell == beat[2]) && isFree(maze, beside) &&
                                    std::ranges::count(beat, beside) == 0);
        });
    }
    return isClear && hasNiche;
}

} // namespace

bool addEnemies(Maze& maze, const Route& route, int count, Random& random) {
    // The first steps are left in peace.
    constexpr int firstStep = 2;
    const int places = static_cast<int>(route.size() - Beat::extent) - firstStep;
    for (int enemy = 0; enemy < count && places > 0; ++enemy) {
        // Each looks first in a part of the route that is its own.
        const int from = enemy * places / count + random.below(places / (2 * count) + 1);
        for (int tried = 0; tried < places; ++tried) {
            const Beat beat(&route[firstStep + (from + tried) % places], Beat::extent);
            if (canPatrol(maze, beat)) {
                Patrol round{beat[0], beat[1], beat[2], beat[3], beat[2], beat[1]};
                std::ranges::rotate(round, round.begin() + random.below(beatsInRound));
                maze.patrols.push_back(round);
                break;
            }
        }
    }
    return std::ssize(maze.patrols) == count;
}

bool addStars(Maze& maze, const Route& route, int count, Random& random, const Job& job) {
    if (count == 0)
        return true;
    // Where a cell's branch leaves the route, in 255ths of its length, and how deep the cell lies.
    struct Place {
        std::uint8_t along = 0;
        std::uint8_t depth = 0;
    };
    constexpr int beyondGoal = 255;
    std::vector<Place> places(maze.lattice.cells());
    for (size_t step = 0; step < route.size(); ++step)
        places[route[step]].along = static_cast<std::uint8_t>(step * beyondGoal / (route.size() - 1));
    const Flood flood(maze, route, {}, job);
    for (const int cell : flood.beyondSources()) {
        if (job.cancelled())
            return false;
        const Place parent = places[flood.parentOf(cell)];
        places[cell] = {parent.along, static_cast<std::uint8_t>(std::min(parent.depth + 1, 255))};
    }

    const int idealDepth = std::min(3 + static_cast<int>(route.size()) / 15, 30);
    for (int star = 0; star < count; ++star) {
        const int idealAlong = (2 * star + 1) * beyondGoal / (2 * count);
        std::optional<std::pair<int, int>> best;
        for (const int cell : flood.beyondSources()) {
            if (job.cancelled())
                return false;
            const Place place = places[cell];
            const int flaw = (countOf(maze.open[cell]) == 1 ? 0 : 150) + std::abs(place.along - idealAlong) +
                             40 * std::abs(place.depth - idealDepth) / idealDepth + random.below(20);
            if (place.along != beyondGoal && (!best || flaw < best->first) && isFree(maze, cell))
                best = {flaw, cell};
        }
        if (!best)
            return false;
        maze.stars.push_back(best->second);
    }
    return true;
}

} // namespace puzzlebox::maze
