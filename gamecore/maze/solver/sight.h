#pragma once

#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

/// The cells of the straight open line that leaves `cell` by `side`, nearest first. In a circle a ring
/// counts as straight; among triangles, so does a zigzag along a strip, and there may be two such lines. A
/// winding path counts as straight up to its next fork.
std::vector<std::vector<int>> straightLines(const Maze& maze, int cell, int side);

/// What a player in fog sees: a few steps around every corner, and along every straight line.
/// A cell may be listed twice.
std::vector<int> cellsInSight(const Maze& maze, int cell);

} // namespace puzzlebox::maze
