#include "gamecore/maze/generate/carve/carver.h"
#include "gamecore/maze/generate/furnish.h"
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

void addLoops(Maze& maze, int percent, Random& random, const Job& job) {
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
    for (const int cell : deadEnds) {
        if (job.cancelled())
            return;
        Sides choices = 0;
        forEachSide(maze.inner[cell] & ~maze.open[cell], [&](int side) {
            choices |= regions[maze.lattice.neighbour(cell, side)] == regions[cell] ? sideBit(side) : 0;
        });
        if (toOpen <= 0 || choices == 0 || !isDeadEnd(cell))
            continue;
        const int side = anySide(choices, random);
        toOpen -= isDeadEnd(maze.lattice.neighbour(cell, side)) ? 2 : 1;
        maze.carve(cell, side);
    }
}

} // namespace puzzlebox::maze
