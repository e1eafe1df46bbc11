#pragma once

#include "gamecore/base/job.h"
#include "gamecore/mines/solver/census.h"
#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {

/// Finds the numbers that a chain or a count rests on: it takes those nearest the cell until they prove it,
/// then drops them one at a time, the farthest first, while the proof still holds.
class ClueSearch {
public:
    /// It follows `known` as that changes.
    ClueSearch(Reasoner& known, const Job& job) : known_(known), job_(job), census_(known.size()) {}

    /// Those of `cells` that the numbers may settle without the mine count.
    std::vector<int> withinChains(std::span<const int> cells);
    /// Nothing if the cell is not settled within the budget, or the job was cancelled.
    std::optional<std::vector<Clue>> cluesFor(int cell, bool withCount);
    /// Those of `cells` that the clues settle.
    std::vector<int> settledBy(std::span<const Clue> clues, bool withCount, std::span<const int> cells);

private:
    std::vector<Clue> nearestFirst(int cell, bool withUnlinked);

    Reasoner& known_;
    const Job& job_;
    Census census_;
};

} // namespace puzzlebox::mines
