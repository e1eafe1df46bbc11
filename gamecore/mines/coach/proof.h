#pragma once

#include "gamecore/base/job.h"
#include "gamecore/mines/coach/deduction.h"
#include "gamecore/mines/solver/odds.h"

namespace puzzlebox::mines {

/// The deductions that settle a cell, in order. A step follows from its numbers and the steps before it, and
/// every step but the last is leaned on by a later one.
struct Proof {
    std::vector<Deduction> steps; ///< Never empty.
    std::vector<int> granted;     ///< The mines that it leans on without proving them, in reading order.

    int cell() const { return steps.back().cell; }
    /// The last of the steps with the hardest pattern.
    const Deduction& hardest() const;
    Pattern pattern() const { return hardest().pattern; }
};

// Some layout must fit the position. Flags prove nothing: only the mines `granted` are taken as found.
// One number or two cost no search, so a whole game can be gone through quickly.

/// The proof of the easiest safe cell, and among equals the one nearest `focus`. Only its last step has safe
/// cells. Nothing if no cell is known to be safe.
std::optional<Proof> easiestProof(const Position& position, int focus, std::span<const int> granted = {},
                                  const Job& job = {});

/// Why a covered cell is safe, or why it is a mine. Its steps may lean on safe cells that are still covered.
/// Nothing if the cell is not certain, or is the marked start.
std::optional<Proof> proofOf(int cell, const Position& position, std::span<const int> granted = {},
                             const Job& job = {});

/// The flags that the numbers bear out, which a player need not be shown again.
std::vector<int> provenFlags(const Position& position, const Odds& odds);

} // namespace puzzlebox::mines
