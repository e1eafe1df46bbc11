#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/random.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

/// A way over blocks of 2×2 cells: in from the outer wall, across a hidden picture, and out again.
struct Spine {
    /// A block is entered at one corner and left at the next, so that a route can go round by the other two.
    struct Link {
        int block = 0;
        Point entry; ///< Each coordinate is 0 or 1.
        Point exit;
        int onward = 0; ///< The side by which it is left.

        /// The side of the entry's cell that faces the exit's.
        int directWay() const;
    };

    int inward = 0; ///< The way that it heads from the outer wall.
    std::vector<Link> links;
};

/// One onto which every other block of the figure can be spliced, with its ends as far apart and its stems as
/// short as can be found. `grid` has a cell for each block. The figure is in one piece, and clear of the
/// wall.
Spine spineThrough(const Maze& grid, const std::vector<bool>& isFigure, Random& random, const Job& job);

} // namespace puzzlebox::maze
