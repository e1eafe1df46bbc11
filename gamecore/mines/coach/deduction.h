#pragma once

#include "gamecore/mines/model/pattern.h"
#include "gamecore/mines/model/position.h"
#include "gamecore/mines/solver/around.h"

#include <vector>

namespace puzzlebox::mines {

/// One step of a proof. It has no number that it could do without.
struct Deduction {
    Pattern pattern = Pattern::Single;
    int cell = 0; ///< The one of `mined` or `safe` that the step is taken for.
    bool mine = false;
    /// The numbers, less the cells already settled, in reading order.
    std::vector<Clue> clues;
    int minesLeft = 0;      ///< Not yet found. Only the count uses it.
    std::vector<int> mined; ///< What follows, in reading order.
    std::vector<int> safe;

    std::vector<int> numbers() const;
};

/// The undecided cells of a clue, in reading order.
std::vector<int> cellsOf(const Clue& clue, Size size);

/// The covered cells beside the clues that were settled before them, in reading order.
std::vector<int> settledBeside(const std::vector<Clue>& clues, const Position& position);

/// The whole 1-2-1 or 1-2-2-1 that two neighbouring numbers begin, in reading order, if they do.
std::vector<int> lineThrough(const Clue& one, const Clue& other, const Position& position);

/// The name of what two numbers prove together.
Pattern patternOf(const Clue& one, const Clue& other, const Position& position);

} // namespace puzzlebox::mines
