#include "gamecore/maze/generate/furnish.h"

#include "gamecore/maze/generate/carve/carver.h"
#include "gamecore/maze/generate/detour.h"
#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {
namespace {

/// A place on the route with side branches, and the best cell in them for a key.
struct Turning {
    int step = 0;
    int hidingPlace = 0;
    int rank = -1; ///< Greater for a deeper cell, and for a dead end.
};

std::vector<Turning> turningsAlong(const Maze& maze, const Route& route, const Job& job) {
    const Flood flood(maze, route, {}, job);
    if (job.cancelled())
        return {};
    std::vector<int> turningOf(maze.lattice.cells());
    std::vector<Turning> turnings;
    for (int step = 0; step < std::ssize(route); ++step)
        if (countOf(maze.open[route[step]]) > (step == 0 ? 1 : 2) || step + 1 == std::ssize(route)) {
            turningOf[route[step]] = static_cast<int>(turnings.size());
            turnings.push_back({step});
        }
    // Fetching a key should not take longer than the route itself.
    const int deepest = 3 + static_cast<int>(route.size()) / 3;
    std::vector<int> depths(maze.lattice.cells());
    for (const int cell : flood.beyondSources()) {
        const int parent = flood.parentOf(cell);
        const int depth = depths[cell] = depths[parent] + 1;
        if (depth > deepest || job.cancelled())
            break;
        Turning& turning = turnings[turningOf[cell] = turningOf[parent]];
        if (const int rank = depth + (countOf(maze.open[cell]) == 1 ? deepest / 2 : 0); rank > turning.rank)
            turning = {turning.step, cell, rank};
    }
    // A key needs room for its door before the goal.
    std::erase_if(turnings, [&](const Turning& turning) { return turning.step + 2 >= std::ssize(route); });
    return turnings;
}

constexpr std::uint8_t doorway = 0xFF;

/// For each cell, how many doors lie between it and the start.
std::vector<std::uint8_t> regionsOf(const Maze& maze, const Job& job) {
    std::vector<std::uint8_t> regions(maze.lattice.cells());
    if (maze.locks.empty())
        return regions;
    const Flood flood(maze, std::array{maze.start}, {}, job);
    for (const int cell : flood.beyondSources()) {
        if (job.cancelled())
            break;
        regions[cell] = regions[flood.parentOf(cell)] + (maze.keyFor(cell) ? 1 : 0);
    }
    for (const Lock& lock : maze.locks)
        regions[lock.door] = doorway;
    return regions;
}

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

} // namespace

bool addLocks(Maze& maze, int count, Random& random, const Job& job) {
    if (count == 0)
        return true;
    const Route route = shortestRoute(maze, {maze.start}, 0, job);
    const std::vector<Turning> turnings = turningsAlong(maze, route, job);
    const int available = static_cast<int>(turnings.size());
    if (available < count)
        return false;
    // The turnings are shared evenly between the keys and, if there are enough, the last stretch.
    const int shares = std::min(count + 1, available);
    for (int lock = 0; lock < count; ++lock) {
        const auto first = turnings.begin() + (lock * available + shares - 1) / shares;
        const auto end = turnings.begin() + ((lock + 1) * available + shares - 1) / shares;
        const int after = std::prev(end)->step;
        const int before = end == turnings.end() ? static_cast<int>(route.size()) - 1 : end->step;
        maze.locks.push_back({std::ranges::max_element(first, end, {}, &Turning::rank)->hidingPlace,
                              route[after + 1 + random.below(std::max(before - after - 1, 1))]});
    }
    return true;
}

void addLoops(Maze& maze, int percent, ShortCuts shortCuts, Random& random, const Job& job) {
    if (percent == 0)
        return;
    const std::vector<std::uint8_t> regions = regionsOf(maze, job);
    const auto isDeadEnd = [&](int cell) { return countOf(maze.open[cell]) == 1; };
    std::vector<int> deadEnds;
    for (int cell = 0; cell < maze.lattice.cells() && !job.cancelled(); ++cell)
        if (isDeadEnd(cell))
            deadEnds.push_back(cell);
    shuffle(deadEnds, random, job);

    std::ptrdiff_t toOpen = (std::ssize(deadEnds) * percent + 50) / 100;
    const auto openWhere = [&](auto mayJoin) {
        for (auto cell = deadEnds.begin(); cell != deadEnds.end() && toOpen > 0 && !job.cancelled(); ++cell) {
            Sides choices = 0;
            forEachSide(maze.inner[*cell] & ~maze.open[*cell], [&](int side) {
                const int beyond = maze.lattice.neighbour(*cell, side);
                choices |= regions[beyond] == regions[*cell] && mayJoin(*cell, beyond) ? sideBit(side) : 0;
            });
            if (choices == 0 || !isDeadEnd(*cell))
                continue;
            const int side = anySide(choices, random);
            toOpen -= isDeadEnd(maze.lattice.neighbour(*cell, side)) ? 2 : 1;
            maze.carve(*cell, side);
        }
    };
    if (shortCuts == ShortCuts::Shunned) {
        const Route route = shortestRoute(maze, {maze.start}, 0, job);
        const Branches branches(maze, route, job);
        openWhere([&](int a, int b) {
            return std::abs(branches.forkOf(a) - branches.forkOf(b)) <= std::ssize(route) / 10;
        });
    }
    openWhere([](int, int) { return true; });
}

bool addEnemiesAndStars(Maze& maze, int enemies, int stars, Random& random, const Job& job) {
    if (enemies == 0 && stars == 0)
        return true;
    Route route = shortestRoute(maze, {maze.start}, 0, job);
    if (enemies > 0) {
        if (route.empty() || !addEnemies(maze, route, enemies, random))
            return false;
        route = shortestRoute(maze, {maze.start}, 0, job); // The proof that there is a way past them.
    }
    return !route.empty() && addStars(maze, route, stars, random, job);
}

} // namespace puzzlebox::maze
