#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/random.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

/// A maze that reaches every cell, has every link of `route` as a passage, and no loop that the route lacks.
/// It opens a wall only where that is the only way in. A maze that has no loop and no closed part is grown
/// anew around the route, or with none around its own way through. Not for a winding maze.
Maze finished(const Maze& maze, const std::vector<Link>& route, Random& random, const Job& job = {});

} // namespace puzzlebox::maze
