#pragma once

#include "gamecore/mines/solver/guess/outlook.h"

namespace puzzlebox::mines {

/// Two layouts are twins if they differ by a swap that no number can see: of two cells side by side, or of
/// the diagonals of a square of four. Between twins a coin must be tossed sooner or later, so the risk of
/// a cell is no real cost in the layouts where it is part of such a swap.
struct Twins {
    /// A cell that is a mine only in layouts with a twin. Opening it now costs nothing.
    std::optional<int> unavoidable;
    /// By cell: the chance of the coin tosses that opening it would settle or rule out.
    std::vector<double> settles;
};

Twins findTwins(Outlook& outlook);

} // namespace puzzlebox::mines
