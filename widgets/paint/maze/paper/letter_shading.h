#pragma once

#include "gamecore/maze/generate/stencil.h"
#include "widgets/paint/maze/geometry/maze_frame.h"

namespace puzzlebox::maze {

/// In a maze cut out by `letters`, shades the cells that are part of one, and not those that only join two.
void shadeLetters(QPainter& painter, const Maze& maze, const Stencil& letters, const Frame& frame);

} // namespace puzzlebox::maze
