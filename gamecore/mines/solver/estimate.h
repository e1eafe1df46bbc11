#pragma once

#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {

/// For a position too tangled to count: writes a rough chance, never 0 or 1, for each unknown cell.
///
/// Belief propagation: each number tells each of its cells how much likelier a mine makes it, given what
/// the other numbers have told its other cells. One common factor holds the total to the mines left.
void estimateChances(Reasoner& reasoner, std::vector<double>& chances);

} // namespace puzzlebox::mines
