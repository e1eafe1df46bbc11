#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/generate/site/site.h"
#include "gamecore/maze/generate/winding/web.h"

namespace puzzlebox::maze {

/// Fills the ground with cells about a step apart, the outer ones along its edge, and links them. A
/// landscape's ground gains clearings. Nothing where the ground cannot hold the gates and that many bridges.
std::optional<Web> pack(Ground& ground, const Site& site, int bridges, Random& random, const Job& job);

} // namespace puzzlebox::maze
