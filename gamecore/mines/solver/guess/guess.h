#pragma once

#include "gamecore/mines/solver/odds.h"

namespace puzzlebox::mines {

/// The cell to open next: a safe one if there is any, or else the guess most likely to win the game, which
/// is not always the safest. Nothing if every covered cell is a mine. `odds` are the position's.
std::optional<int> bestCell(const Position& position, const Odds& odds);

/// The covered cell least likely to be a mine, if any may be safe.
std::optional<int> safestCell(const Position& position, const Odds& odds);

} // namespace puzzlebox::mines
