#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/generate/winding/web.h"
#include "gamecore/maze/solver/route.h"

namespace puzzlebox::maze {

/// A way from the start to the goal that calls at about `stops` places spread over the web, bends gently and
/// keeps away from itself. Empty where none was found.
Route tourOf(const Web& web, int stops, Random& random, const Job& job);

/// The cells that links lead to from the entry.
std::vector<int> reachableCells(const Web& web);

} // namespace puzzlebox::maze
