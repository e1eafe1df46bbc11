#include "gamecore/maze/edit/things.h"

#include "gamecore/maze/solver/flood.h"

namespace puzzlebox::maze {
namespace {

template <typename Item>
void addAsNewest(std::vector<Item>& items, Item item, int most) {
    if (std::ssize(items) == most)
        items.erase(items.begin());
    items.push_back(item);
}

/// A free cell other than `taken`: on the route if it can be, and as near to one of its ends as it can be.
std::optional<int> freeCellNear(const Maze& maze, Thing end, int taken) {
    const Flood flood(maze, std::array{maze.start}, maze.goals);
    std::vector<int> cells = flood.metTarget() ? flood.routeTo(flood.order().back()) : flood.order();
    if (end == Thing::Goal)
        std::ranges::reverse(cells);
    const auto isFree = [&](int cell) { return cell != taken && maze.has(cell) && !thingIn(maze, cell); };
    if (const auto found = std::ranges::find_if(cells, isFree); found != cells.end())
        return *found;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        if (isFree(cell))
            return cell;
    return std::nullopt;
}

} // namespace

std::optional<Thing> thingIn(const Maze& maze, int cell) {
    if (cell == maze.start)
        return Thing::Start;
    if (maze.isGoal(cell))
        return Thing::Goal;
    if (maze.keyFor(cell) != 0)
        return Thing::Door;
    if (const Items items = maze.itemsAt(cell); items != 0)
        return (items & allKeys) != 0 ? Thing::Key : Thing::Star;
    return std::nullopt;
}

bool placeThing(Maze& maze, Thing thing, int cell) {
    if (thingIn(maze, cell))
        return false;
    if (thing == Thing::Start) {
        maze.start = cell;
    } else if (thing == Thing::Goal) {
        maze.goals = {cell};
    } else if (thing == Thing::Star) {
        addAsNewest(maze.stars, cell, mostStars);
    } else if (thing == Thing::Door && !maze.locks.empty()) {
        maze.locks.back().door = cell;
    } else {
        const auto other = freeCellNear(maze, thing == Thing::Key ? Thing::Goal : Thing::Start, cell);
        if (!other)
            return false;
        addAsNewest(maze.locks, thing == Thing::Key ? Lock{cell, *other} : Lock{*other, cell}, mostLocks);
    }
    return true;
}

bool moveThing(Maze& maze, int from, int to) {
    if (!thingIn(maze, from) || thingIn(maze, to))
        return false;
    const auto move = [=](int& cell) { cell = cell == from ? to : cell; };
    move(maze.start);
    std::ranges::for_each(maze.goals, move);
    std::ranges::for_each(maze.stars, move);
    for (Lock& lock : maze.locks) {
        move(lock.key);
        move(lock.door);
    }
    return true;
}

bool removeThing(Maze& maze, int cell) {
    size_t removed = std::erase(maze.stars, cell);
    removed += std::erase_if(maze.locks, [cell](Lock lock) { return lock.key == cell || lock.door == cell; });
    removed += maze.goals.size() > 1 ? std::erase(maze.goals, cell) : 0;
    removed +=
        std::erase_if(maze.patrols, [cell](const Patrol& round) { return std::ranges::count(round, cell); });
    return removed > 0;
}

void dropBlockedEnemies(Maze& maze) {
    std::erase_if(maze.patrols, [&](const Patrol& round) {
        for (int beat = 0; beat < beatsInRound; ++beat) {
            const int next = round[(beat + 1) % beatsInRound];
            if (next == maze.start || (next != round[beat] && !maze.passageTo(round[beat], next)))
                return true;
        }
        return false;
    });
}

} // namespace puzzlebox::maze
