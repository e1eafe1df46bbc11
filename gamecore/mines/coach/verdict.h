#pragma once

#include "gamecore/base/job.h"
#include "gamecore/mines/coach/explanation.h"

namespace puzzlebox::mines {

/// What can be said of opening a cell that was not certain to be safe, whatever came of it.
struct Verdict {
    enum class Kind : std::uint8_t { ProvableMine, NeedlessGuess, ForcedGuess };

    Kind kind = Kind::ForcedGuess;
    QString title; ///< A few words that need no marks on the board.
    QString sentence;
    /// Why the cell was a mine, or why another was safe. For a forced guess it shades the safest cell.
    Explanation explanation;
};

/// `before` is the position in which `cell` was opened. Nothing if the cell was certain to be safe.
std::optional<Verdict> verdictOn(const Position& before, int cell, const Job& job = {});

} // namespace puzzlebox::mines
