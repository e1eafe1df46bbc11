#pragma once

#include "gamecore/mines/layout.h"

namespace puzzlebox::mines {

struct Metrics {
    int bbbv = 0;     ///< The fewest left clicks that clear the board.
    int openings = 0; ///< Those of them that open an area.
    int islands = 0;  ///< Touching groups of the numbers that no opening reveals.
};

Metrics metricsOf(const Layout& layout);

} // namespace puzzlebox::mines
