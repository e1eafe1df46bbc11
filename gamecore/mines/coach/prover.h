#pragma once

#include "gamecore/base/job.h"
#include "gamecore/mines/coach/deduction.h"
#include "gamecore/mines/solver/odds.h"

namespace puzzlebox::mines {

// A proof builds on the flags that the numbers bear out, as the player does; other flags count for nothing.
// `odds` are the position's. Among equally easy proofs, the one nearest the cell `focus` is chosen.

/// The easiest proof of a safe cell or of a mine that has no flag yet.
std::optional<Deduction> easiestDeduction(const Position& position, const Odds& odds, int focus,
                                          const Job& job = {});

/// The easiest proof of any of the certain cells `wanted`, in order. It may also build on mines that one
/// number shows at a glance, since not everybody flags them.
std::optional<Deduction> easiestProofOf(std::span<const int> wanted, const Position& position,
                                        const Odds& odds, int focus, const Job& job = {});

} // namespace puzzlebox::mines
