#pragma once

#include "gamecore/mines/coach/walkthrough.h"

namespace puzzlebox::mines {

/// What can be said of opening a cell that was not certain to be safe, whatever came of it.
struct Verdict {
    enum class Kind : std::uint8_t { ProvableMine, NeedlessGuess, ForcedGuess, WrongFlag };

    Kind kind = Kind::ForcedGuess;
    /// Its title needs no marks on the board. The first page is the verdict, and the rest are its proof.
    Walkthrough walkthrough;

    QString sentence() const { return withoutSigns(walkthrough.pages.front().sentence); }
};

/// `before` is the position in which `cell` was opened, by a chord that trusted `wrongFlags` if there are
/// any. Nothing if the cell was certain to be safe.
std::optional<Verdict> verdictOn(const Position& before, int cell, std::span<const int> wrongFlags = {},
                                 const Job& job = {});

} // namespace puzzlebox::mines
