#pragma once

#include "gamecore/slide/solver/budget.h"
#include "gamecore/slide/solver/pattern_table.h"

#include <QString>
#include <optional>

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

/// Fills the tables from their file in `folder`. If that is missing or fails its checksum, builds them and
/// stores them where it can. An empty `folder` means no file. False only if the job was cancelled.
bool loadOrBuild(Patterns& patterns, const QString& folder, const Job& job);

/// What `plainSearch` answers, found far sooner. `board` is solvable and has the size of `patterns`.
std::optional<Steps> patternSearch(const Board& board, const Patterns& patterns, Budget& budget,
                                   int longest = anyLength);

} // namespace puzzlebox::slide
