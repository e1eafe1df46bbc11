#pragma once

#include "gamecore/mines/coach/demand.h"

#include <span>

namespace puzzlebox::mines {

/// How players pass a thought along: a number has at least, or at most, so many mines in some of its cells,
/// because of the opposite bounds that its neighbours put on the others.
struct Bound {
    const Demand* from = nullptr;
    bool atLeast = false;
    int mines = 0;
    std::vector<int> cells;
    std::vector<Bound> reasons; ///< On cells that do not overlap.
};

/// The shallowest bound found that fills some cells with mines, or allows them none, `cell` among them.
std::optional<Bound> boundSettling(int cell, bool mine, std::span<const Demand> demands);

} // namespace puzzlebox::mines
