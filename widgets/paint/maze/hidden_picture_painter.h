#pragma once

#include "widgets/paint/maze/play_painter.h"

namespace puzzlebox::maze {

/// Fills the cells of the picture that the maze hides, if it hides one.
void paintHiddenPicture(QPainter& painter, const Maze& maze, const Frame& frame, const QColor& colour);

/// In a maze that hides a picture, the ways on screen: the trail colours its cells in as a crayon would,
/// right or wrong. With a solution, or at the goal, the picture stands out whole.
void paintColouringIn(QPainter& painter, const MazeGame& game, const Moment& moment, const Frame& frame,
                      const Theme& theme);

} // namespace puzzlebox::maze
