#pragma once

#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {

struct Endgame {
    static constexpr int mostCells = 64;

    int cell = 0; ///< The guess that wins the most layouts.
    int wins = 0; ///< How many, with best play.
    int layouts = 0;
};

/// Plays out every layout of `mines` in `cells`, which must have no other unknown cell beside them or
/// beside their numbers. Nothing if that takes more than `budget` looks at a layout.
///
/// What a player knows is a set of layouts. Opening a cell splits the set by the number shown, and loses
/// the layouts with a mine there. A set is worth the most layouts that any order of splits can win.
std::optional<Endgame> solveEndgame(Reasoner& known, std::span<const int> cells, int mines,
                                    std::int64_t budget);

} // namespace puzzlebox::mines
