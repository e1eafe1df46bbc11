#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/random.h"
#include "gamecore/maze/generate/stencil.h"

namespace puzzlebox::maze {

/// The difficulty that a maze must have.
struct Grade {
    double least = 0;
    double below = 0;
    int junctions = 0;  ///< At least this many on the route.
    bool gives = false; ///< If so, the band widens once many cells have been drawn in vain.
};

/// What kind of maze to make.
struct Blueprint {
    Shape shape = Shape::Square;
    Size size;
    Algorithm algorithm = Algorithm::Backtracker;
    int loops = 0;
    int keys = 0;
    int enemies = 0;
    int stars = 0;
    bool fog = false;
    std::optional<Stencil> stencil;
    std::optional<Grade> grade;
    bool sizeIsAGuess = false; ///< If so, the maze grows or shrinks until its grade and its things fit.
};

/// Why the blueprint is impossible, as far as can be told without drawing.
Result<> checkBlueprint(const Blueprint& blueprint);

/// Draws mazes until one fits the blueprint.
Result<Maze> build(const Blueprint& blueprint, Random& random, const Job& job = {});

/// The size at which a shape has about as many cells as a square maze of `size`, in the same proportions.
Size likeSquares(Shape shape, Size size);

} // namespace puzzlebox::maze
