#pragma once

#include "gamecore/mines/model/position.h"
#include "gamecore/mines/solver/census.h"

namespace puzzlebox::mines {

/// Each covered cell's chance of a mine, with every layout that fits the position equally likely.
struct Odds {
    /// By cell. Exactly 0 or 1 only where the cell is open or certain.
    std::vector<double> chances;
    std::vector<int> safe; ///< The covered cells that are certain, in order.
    std::vector<int> mined;
    /// False beyond the node budget: the chances are then estimates, and more cells may be certain.
    bool exact = true;

    bool isSafe(int cell) const { return chances[cell] == 0; }
    bool isMine(int cell) const { return chances[cell] == 1; }
};

/// An error if no layout fits.
Result<Odds> oddsOf(const Position& position, int nodeBudget = Census::defaultNodeBudget);

/// The numbers of some groups that cannot all be right, in reading order. Empty if the position is possible,
/// or only its mine count is at fault.
std::vector<int> conflictsIn(Position position);

} // namespace puzzlebox::mines
