#pragma once

#include "gamecore/mines/solver/search.h"

namespace puzzlebox::mines {

/// A position with no safe cell, counted, and the means to ask "what if?" about it.
class Outlook {
public:
    /// What follows from a cell showing one number.
    struct Sequel {
        double chance = 0; ///< That the cell is safe and shows it.
        int freeCells = 0; ///< Safe cells that it proves, and that have something to tell.
        double safety = 1; ///< Of the next move.
    };

    /// `known` must hold every certain cell, and be within the census's budget.
    explicit Outlook(Reasoner known);

    Reasoner& known() { return known_; }
    const Reasoner& known() const { return known_; }
    const Census& census() const { return census_; }
    /// The frontier in the census's order, then the sea.
    std::span<const int> unknownCells() const { return unknown_; }
    double chance(int cell) const { return chances_[cell]; }
    bool inSea(int cell) const { return inSea_[cell] != 0; }

    /// The chance that all of `mines` are mines and all of `safe` are safe.
    double chanceOf(std::span<const int> mines, std::span<const int> safe);
    Sequel after(int cell, int number);

    /// Whether the questions so far have used up the effort that one guess is worth.
    bool exhausted() const;

private:
    bool countSupposed();

    Reasoner known_;
    Census census_;
    std::vector<int> unknown_;
    std::vector<double> chances_;
    std::vector<std::uint8_t> inSea_;
    Reasoner supposed_;
    Census supposedCensus_;
    std::int64_t effort_ = 0;
};

/// Whether the number under a covered cell is known already, so that opening it would tell nothing.
/// It sees the plain cases: those where whole clues account for all the unknown cells around it.
bool tellsNothing(const Reasoner& known, int cell);

} // namespace puzzlebox::mines
