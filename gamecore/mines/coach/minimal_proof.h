#pragma once

#include "gamecore/base/job.h"
#include "gamecore/mines/model/technique.h"
#include "gamecore/mines/solver/census.h"
#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {

/// Finds the numbers that a chain or a count rests on: it takes those nearest the cell until they prove it,
/// then drops them one at a time, the farthest first, while the proof still holds.
class MinimalProof {
public:
    MinimalProof(Reasoner& known, const Job& job);

    /// Those of `cells` that the numbers may settle without the mine count.
    std::vector<int> withinChains(std::span<const int> cells);
    /// Nothing if the technique does not settle the cell within the budget, or the job was cancelled.
    std::optional<std::vector<Clue>> of(int cell, Technique technique);

private:
    std::vector<Clue> nearestFirst(int cell, bool withUnlinked) const;
    bool proves(std::span<const Clue> clues, int cell, Technique technique);

    const Reasoner& known_;
    const Job& job_;
    std::vector<Clue> clues_;
    Census census_;
};

} // namespace puzzlebox::mines
