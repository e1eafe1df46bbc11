#pragma once

#include "gamecore/slide/solver/mover.h"

namespace puzzlebox::slide {

/// Finishes and locks the top row of the part of the board from `corner` on, which has three rows or more.
void finishRow(Mover& mover, Point corner);
/// Likewise its left column, where it has three columns or more.
void finishColumn(Mover& mover, Point corner);
/// Finishes a board of which only the last four cells are left.
void circleLastThree(Mover& mover);

enum class Method : std::uint8_t {
    Rows,   ///< Row by row from the top, and the last two rows by columns.
    Fringes ///< The top row and then the left column, again and again, until a side of two is left.
};

constexpr int fringesIn(Size size) {
    return std::min(size.columns, size.rows) - 2;
}

/// Solves a solvable board as a person does. The last three tiles go in a circle.
std::vector<Advice> taughtMethod(const Board& board, Method method = Method::Rows);

} // namespace puzzlebox::slide
