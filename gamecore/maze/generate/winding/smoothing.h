#pragma once

#include "gamecore/maze/generate/winding/web.h"

namespace puzzlebox::maze {

/// Moves the cells of a carved web so that paths flow, forks open up and gaps even out. No move breaks the
/// clearance. Afterwards the web's links are those of the tree, and any that a dead end could still open.
void smooth(Web& web, const Tree& tree, const Ground& ground, const Job& job);

} // namespace puzzlebox::maze
