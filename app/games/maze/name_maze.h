#pragma once

#include "gamecore/maze/generate/generate.h"

#include "widgets/paint/maze/geometry/maze_frame.h"

namespace puzzlebox::maze {

/// The first letter of a name, as a capital.
QString initialOf(const QString& name);

/// A maze in the shape of a name, for a space of those proportions with at most `most` cells.
/// A long name takes several lines, or gives way to its first word or its initial.
/// Nothing where the name has no letter with a shape.
std::optional<Blueprint> nameBlueprint(const QString& name, Size most);

/// Shades the cells of that maze which are part of a letter, and not those that only join two.
void shadeLetters(QPainter& painter, const Maze& maze, const Stencil& letters, const Frame& frame);

} // namespace puzzlebox::maze
