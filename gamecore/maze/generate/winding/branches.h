#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/generate/winding/web.h"
#include "gamecore/maze/solver/route.h"

namespace puzzlebox::maze {

/// The wrong turns to grow from a route.
struct Branching {
    int count = 0;
    int deepest = 0;
    bool fillsPockets = false; ///< If so, there are more where some part of the web would stay empty.
};

/// The route with dead ends grown from it until they fill the web. Forks have three ways and are never side
/// by side, since those would merge into a blob.
Tree branchOut(const Web& web, const Route& route, Branching wanted, Random& random);

/// The cosine of the sharpest angle that a passage from `cell` to `point` makes with the cell's others.
double sharpnessOf(const Web& web, const Tree& tree, int cell, QPointF point);

} // namespace puzzlebox::maze
