#pragma once

#include "gamecore/mines/model/field.h"

namespace puzzlebox::mines {

struct BbbvParts {
    int bbbv = 0;     ///< The fewest left clicks that clear the board.
    int openings = 0; ///< Those of them that open an area.
    int islands = 0;  ///< Touching groups of the numbers that no opening reveals.
};

BbbvParts bbbvPartsOf(const Layout& layout);
/// The first of them alone, which is quicker.
int bbbvOf(const Layout& layout);

/// The part of its 3BV that a board in play has done: openings wholly open, and numbers outside them.
int solvedBbbv(const Field& field);

} // namespace puzzlebox::mines
