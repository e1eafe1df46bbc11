#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/generate/spec.h"

namespace puzzlebox::maze {

/// The spec's stencil with a margin, at one pixel to each block of 2×2 cells. Where the spec's size is a
/// guess, it is the smallest that reads and suits that level. Otherwise it is half that size, or says what
/// size it needs.
Result<Stencil> pictureInBlocks(const Spec& spec);

/// A perfect maze of squares whose route runs through every dark block. `size` is twice theirs, or one more.
/// The answer to a cancelled job means nothing.
Maze hidePicture(const Stencil& blocks, Size size, Random& random, const Job& job);

} // namespace puzzlebox::maze
