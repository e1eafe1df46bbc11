#pragma once

#include "gamecore/slide/solver/steps.h"

#include <deque>
#include <map>

namespace puzzlebox::testing {

/// Whether each step moves one tile next to the gap, and the last leaves the board solved.
bool solves(slide::Board board, const slide::Steps& steps);

/// The distance of every board of a small size, by breadth-first search from the goal.
std::map<std::vector<int>, int> allDistances(Size size);

/// Steps at random, turning back too.
slide::Steps wander(slide::Board& board, int count, Random& random);

} // namespace puzzlebox::testing
