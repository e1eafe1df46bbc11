#pragma once

#include "gamecore/maze/model/maze.h"

#include <QPainterPath>
#include <QPen>

class QPainter;

namespace puzzlebox::maze {

struct PathStyle {
    enum class Marks : std::uint8_t { None, Dashes, Rails };

    QColor fill;
    QColor ink;
    QColor verge; ///< If valid, a band outside the ink. It tells a white path from white ground.
    Marks marks = Marks::None;
};

/// Paints on the maze's plane. Where `shown` is given, only those cells have paths.
void paintPaths(QPainter& painter, const Maze& maze, const PathStyle& style, const std::vector<bool>* shown);

/// In a fine maze, the white between two paths looks like a third. This goes under them, and under any
/// scenery.
void shadeNarrowGaps(QPainter& painter, const Maze& maze, const QColor& shade);

} // namespace puzzlebox::maze
