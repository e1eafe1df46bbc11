#pragma once

#include "gamecore/mines/coach/demand.h"

#include <cstdint>
#include <span>

namespace puzzlebox::mines {

/// One thought in supposing the opposite of the truth, and following that until it fails.
struct Thought {
    enum class Kind : std::uint8_t {
        Suppose, ///< That `cells` are mines, or safe.
        Then,    ///< One demand forces `cells`.
        Fails,   ///< The last supposition makes too many mines for the demands if `mine`, or else too few.
        Instead  ///< So its `cells` are the opposite, and what followed from it is forgotten.
    };

    Kind kind = Kind::Suppose;
    bool mine = false;
    std::vector<int> cells;
    std::vector<const Demand*> demands;
};

/// From supposing that `cell` is not what it is, to the last failure. Empty if that is too long to follow.
std::vector<Thought> refutation(int cell, bool mine, std::span<const Demand> demands);

} // namespace puzzlebox::mines
