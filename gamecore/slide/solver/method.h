#pragma once

#include "gamecore/slide/solver/mover.h"

namespace puzzlebox::slide {

/// Finishes and locks the top row of the part of the board from `corner` on, which has three rows or more.
void finishRow(Mover& mover, Point corner);
/// Likewise its left column, where it has three columns or more.
void finishColumn(Mover& mover, Point corner);
/// Finishes a board of which only the last four cells are left.
void circleLastThree(Mover& mover);

/// Solves a solvable board as a person does: row by row from the top, the last two rows by columns, and
/// the last three tiles in a circle.
std::vector<Advice> taughtMethod(const Board& board);

} // namespace puzzlebox::slide
