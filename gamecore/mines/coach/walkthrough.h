#pragma once

#include "gamecore/mines/coach/explanation.h"
#include "gamecore/mines/coach/proof.h"

namespace puzzlebox::mines {

/// Something about a position, told one sentence and one picture at a time.
struct Walkthrough {
    QString title;
    std::vector<Explanation> pages;
};

/// Leads through a proof's last step and the hard ones just before it. What else they lean on is shown as
/// found, and `walkThroughCell` answers for each such cell.
Walkthrough walkThrough(const Proof& proof, const Position& position);

/// Why a cell is safe or a mine, from the numbers alone. Nothing if it is not certain.
std::optional<Walkthrough> walkThroughCell(int cell, const Position& position, const Job& job = {});

} // namespace puzzlebox::mines
