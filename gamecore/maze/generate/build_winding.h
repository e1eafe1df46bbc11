#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/generate/spec.h"

namespace puzzlebox::maze {

/// What `checkSpec` and `build` do for the shape Winding.
Result<> checkWinding(const Spec& spec);
Result<Maze> buildWinding(const Spec& spec, Random& random, const Job& job);

} // namespace puzzlebox::maze
