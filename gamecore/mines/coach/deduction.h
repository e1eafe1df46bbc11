#pragma once

#include "gamecore/mines/model/technique.h"
#include "gamecore/mines/solver/around.h"

#include <vector>

namespace puzzlebox::mines {

/// A proof that one cell is certain, with no number that it could do without.
struct Deduction {
    Technique technique = Technique::Single;
    int cell = 0;
    bool mine = false;
    /// The numbers, less the mines already found, in reading order.
    std::vector<Clue> clues;
    int minesLeft = 0; ///< Not yet found.
};

} // namespace puzzlebox::mines
