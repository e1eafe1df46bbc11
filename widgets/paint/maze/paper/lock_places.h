#pragma once

#include "gamecore/maze/model/maze.h"
#include "widgets/paint/maze/items_painter.h"

/// Where a lattice's keys and doors lie on paper, on the maze's plane.
namespace puzzlebox::maze {

/// The shaft lies in a passage, so that the key may be longer than its cell.
PathPlace keyPlace(const Maze& maze, int cell);

/// The barriers that shut a door's cell off from the start, each from wall to wall. Usually there is one.
std::vector<PathPlace> doorPlaces(const Maze& maze, int cell);

} // namespace puzzlebox::maze
