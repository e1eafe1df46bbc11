#pragma once

#include "gamecore/base/grid.h"
#include "gamecore/mines/coach/deduction.h"

#include <optional>
#include <span>

namespace puzzlebox::mines {

/// Numbers that share no cell, and so can be added up like one.
struct Side {
    std::vector<int> numbers;
    std::vector<int> cells; ///< In order.
    int need = 0;
};

/// The usual shape of a proof: one side needs so many more mines than the other that they fill all the cells
/// that it has to itself. The other side then has all its mines in the shared cells.
struct Balance {
    Side more;
    Side fewer;
    std::vector<int> shared;
    std::vector<int> mined;
    std::vector<int> safe;
};

/// Nothing if two of the clues share a cell.
std::optional<Side> sideOf(std::span<const Clue> clues, Size size);

/// Nothing if the pair or chain does not have this shape.
std::optional<Balance> balanceOf(const Deduction& deduction, Size size);

} // namespace puzzlebox::mines
