#pragma once

#include "gamecore/base/random.h"
#include "gamecore/slide/model/board.h"

namespace puzzlebox::slide {

/// Uniform over the boards that are solvable and not solved.
Board shuffled(Size size, Random& random);

/// The most steps that a gentle shuffle of that size can have.
int mostGentleSteps(Size size);

/// A board whose shortest solution has exactly `steps` steps, from 1 to `mostGentleSteps`.
Board gentlyShuffled(Size size, int steps, Random& random);

/// Every board that a shuffle can give, gentle unless `gentleSteps` is 0. Empty if there are more than
/// `most`.
std::vector<Board> everyShuffle(Size size, int gentleSteps, int most);

} // namespace puzzlebox::slide
