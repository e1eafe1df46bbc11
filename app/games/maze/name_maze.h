#pragma once

#include "gamecore/maze/generate/spec.h"

namespace puzzlebox::maze {

/// The first letter of a name, as a capital.
QString initialOf(const QString& name);

/// A maze in the shape of a name, for a space of those proportions with at most `most` cells.
/// A long name takes several lines, or gives way to its first word or its initial.
/// Nothing where the name has no letter with a shape.
std::optional<Spec> nameSpec(const QString& name, Size most);

} // namespace puzzlebox::maze
