#pragma once

#include "widgets/paint/maze/geometry/maze_frame.h"

class QColor;

namespace puzzlebox::maze {

/// Strokes a path on the maze's plane with round ends and joins, `width` cells wide. On pixels it is several
/// times quicker than Qt's smooth stroke.
void strokeRound(QPainter& painter, const Lattice& lattice, const Frame& frame, const QPainterPath& path,
                 double width, const QColor& colour);

} // namespace puzzlebox::maze
