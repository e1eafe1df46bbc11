#pragma once

#include "gamecore/mines/coach/deduction.h"
#include "gamecore/mines/coach/wording.h"

namespace puzzlebox::mines {

/// One sentence, and the marks on the board that it speaks of.
struct Explanation {
    QString sentence; ///< It may hold Signs.

    std::vector<int> ringed; ///< Numbers, whose cells are `shaded`.
    std::vector<int> boxed;  ///< Numbers, whose cells are `striped`.
    std::vector<int> shaded;
    std::vector<int> striped;
    std::vector<int> foundMines; ///< Settled earlier, and taken as known.
    std::vector<int> foundSafe;
    std::vector<int> supposedMines;
    std::vector<int> supposedSafe;
    std::vector<int> safe; ///< What follows.
    std::vector<int> mined;
};

/// The pages that lead through one step; the last has what follows. `mines` and `safe` are the covered cells
/// that were settled before it, in reading order.
std::vector<Explanation> explain(const Deduction& step, const Position& position,
                                 const std::vector<int>& mines, const std::vector<int>& safe, Naming naming);

} // namespace puzzlebox::mines
