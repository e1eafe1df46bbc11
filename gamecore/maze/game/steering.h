#pragma once

#include "gamecore/maze/game/maze_game.h"

#include <QPointF>

/// What a direction or a pointer means in a maze of any shape. Points are on the maze's plane.
namespace puzzlebox::maze {

/// The joined cells that an arrow key or a diagonal one points to. Two are a fork, where the key lies
/// between them: see `branchToward`. Every joined cell is the answer, or part of it, for some arrow key.
std::vector<int> waysToward(const Maze& maze, int cell, QPointF direction);
/// The way out of a fork that lies more in `direction` than the other does.
int branchToward(const Maze& maze, int cell, const std::vector<int>& fork, QPointF direction);

/// The joined cell that lies most nearly in any direction, if one lies roughly that way.
std::optional<int> wayOfSwipe(const Maze& maze, int cell, QPointF direction);

/// A step to `first` and on along the corridor, up to a junction, a thing or an enemy's beat.
Route runThrough(const MazeGame& game, int first);

/// The steps to `target` if it lies in a straight open line from the player.
Route straightTo(const MazeGame& game, int target);

/// The same for a child, who aims roughly and does not stop at forks: the steps to the cell nearest to
/// `place` among those in such a line or within `reach` steps. Empty unless it is within `slack` of it.
Route stepsToNear(const MazeGame& game, QPointF place, int reach, double slack);

/// The few steps by which the player keeps up with a dragged pointer. Each brings the player nearer, so
/// none goes around a wall. With no `slack` they must end in the pointer's cell; with some, within that
/// distance of the pointer.
Route stepsAfter(const MazeGame& game, QPointF pointer, double slack);

/// The next stretch of a route, from its first cell: past one choice, and on to the next.
Route nextStretch(const Maze& maze, const Route& route);

} // namespace puzzlebox::maze
