#pragma once

#include "gamecore/base/job.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

/// All that decides what a player can do next.
struct Position {
    int cell = 0;
    Items held = 0;
    int beat = 0; ///< How far the enemies are into their rounds.

    friend bool operator==(Position, Position) = default;
};

/// The cells of a walk, first to last. A repeated cell is a wait. Empty where there is no way.
using Route = std::vector<int>;

/// A shortest way to a goal that takes keys before doors, is never caught and collects the stars in `wanted`.
Route shortestRoute(const Maze& maze, Position from, Items wanted = 0, const Job& job = {});
inline Route shortestRoute(const Maze& maze) {
    return shortestRoute(maze, {maze.start});
}

/// The shortest route if there were no enemies. Mazes are measured by it.
Route routeWithoutEnemies(const Maze& maze, const Job& job = {});

/// The way that a printed answer shows: by every star if there is one, and with no enemies.
Route answerRoute(const Maze& maze);

/// The cells in the order that the search for the shortest route first comes to them.
std::vector<int> searchOrder(const Maze& maze, const Job& job);

} // namespace puzzlebox::maze
