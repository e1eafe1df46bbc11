#pragma once

#include "gamecore/base/job.h"
#include "gamecore/maze/model/maze.h"

/// Where a maze starts and ends. A cancelled job leaves them anywhere.
namespace puzzlebox::maze {

/// In an outline, before carving: at its two far ends, and on its outer edge, where paper can open a door.
void placeEndsFarApart(Maze& maze, const Job& job);

/// The same at its top left and its bottom right, which may be much nearer.
void placeEndsDiagonally(Maze& maze, const Job& job);

/// In a carved circle: the cell of the rim that is farthest from the goal. From most others the way is short.
int farthestOnRim(const Maze& maze, const Job& job);

} // namespace puzzlebox::maze
