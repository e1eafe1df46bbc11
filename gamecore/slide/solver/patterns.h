#pragma once

#include "gamecore/slide/solver/pattern_table.h"

namespace puzzlebox::slide {

/// The tables for one size of board. Each split shares all tiles out among groups, whose distances add up
/// to a lower bound on the board's.
struct Patterns {
    using Split = std::vector<PatternTable>;
    static constexpr int mostGroups = 3;

    /// The tables, not yet filled, for a size of up to 16 cells that is no wider than it is tall.
    explicit Patterns(Size size);

    std::size_t bytes() const;

    Size size;
    std::vector<Split> splits; ///< One for a square board, otherwise two.
    std::vector<std::shared_ptr<const Placements>> placements;
};

} // namespace puzzlebox::slide
