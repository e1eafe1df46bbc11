#pragma once

#include "gamecore/maze/solver/route.h"

namespace puzzlebox::maze {

/// How hard a child finds the maze, whatever its shape, when it fills a page. To its difficulty it adds the
/// route's length, turns and lures, and the sum grows as the paths get narrower. Rounded to hundredths; 0
/// where there is no route. The answer to a cancelled job means nothing.
double effortOf(const Maze& maze, const Job& job = {});

} // namespace puzzlebox::maze
