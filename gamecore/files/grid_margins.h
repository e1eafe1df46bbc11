#pragma once

#include "gamecore/files/letter_row.h"

namespace puzzlebox {

/// The rows of a grid, without the titles, sizes, coordinates and notes around it. A line that may be a
/// damaged row stays, for the game to refuse. Empty if the lines are not at all like a grid.
std::vector<LetterRow> rowsWithinMargins(Lines lines, const Alphabet& alphabet);

} // namespace puzzlebox
