#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/random.h"
#include "gamecore/maze/generate/spec.h"

namespace puzzlebox::maze {

/// Why the spec is impossible, as far as can be told without drawing.
Result<> checkSpec(const Spec& spec);

/// Draws mazes until one fits the spec. Where none meets its grade's demand, the nearest is taken.
Result<Maze> build(const Spec& spec, Random& random, const Job& job = {});

/// The size at which a shape has about as many cells as a square maze of `size`, in the same proportions.
Size likeSquares(Shape shape, Size size);

} // namespace puzzlebox::maze
