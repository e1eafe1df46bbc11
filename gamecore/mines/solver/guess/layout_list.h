#pragma once

#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {

/// Some of up to 64 cells: bit `i` stands for the `i`th.
using CellSet = std::uint64_t;

/// Which of `cells` touch `cell`.
CellSet touching(Size size, int cell, std::span<const int> cells);

/// Every way to lay `mines` in `cells` that fits the numbers beside them, or none after `budget` steps.
std::vector<CellSet> listLayouts(Reasoner& known, std::span<const int> cells, int mines, std::int64_t budget);

} // namespace puzzlebox::mines
