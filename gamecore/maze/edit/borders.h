#pragma once

#include "gamecore/edit/draft.h"
#include "gamecore/maze/model/maze.h"

/// Which borders between cells a pointer means. Not for a winding maze.
namespace puzzlebox::maze {

/// The cell of the maze under a point.
std::optional<int> cellUnder(const Maze& maze, QPointF point);
/// The border between two cells of the maze, walled or not.
std::optional<Passage> borderBetween(const Maze& maze, int from, int to);
/// The border that is nearest to a point, unless that is part of the outer wall.
std::optional<Passage> borderNear(const Maze& maze, QPointF point);
/// The borders that a stroke runs along, from corner to corner.
std::vector<Passage> bordersAlong(const Maze& maze, const Stroke& stroke);
/// The borders that a walk through those cells crosses. A step back undoes a step, and a cut corner is
/// gone round.
std::vector<Passage> bordersCrossed(const Maze& maze, const std::vector<int>& cells);

} // namespace puzzlebox::maze
