#pragma once

#include "widgets/paint/maze/geometry/maze_frame.h"

class QPainterPath;
class QPen;

namespace puzzlebox::maze {

/// Strokes lines and curves that lie on the maze's plane, in as few bytes of PDF as it can.
/// The frame and the pen are in millimetres.
void strokeCompactly(QPainter& painter, const QPainterPath& lines, Shape shape, const Frame& frame, QPen pen);

} // namespace puzzlebox::maze
