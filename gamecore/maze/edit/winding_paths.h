#pragma once

#include "gamecore/edit/draft.h"
#include "gamecore/maze/model/maze.h"

/// Editing a winding maze, which has no walls: its paths are drawn and rubbed out, and cells come and go with
/// them. The start and the goal stay under their figures.
namespace puzzlebox::maze {

/// How far apart the cells of a drawn path are.
constexpr double drawnStep = 1.9;

/// A path grows from the one that the stroke first touches, and joins any other that it comes to. It never
/// crosses one, or runs too close to it. Nothing if that changes nothing.
std::optional<Maze> withPathDrawn(const Maze& maze, const Stroke& stroke);
/// The start and the goal keep their last passage.
std::optional<Maze> withPathsRubbedOut(const Maze& maze, const Stroke& stroke);
/// Only the passages at the start and the goal.
Maze withoutPaths(const Maze& maze);

} // namespace puzzlebox::maze
