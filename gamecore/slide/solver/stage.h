#pragma once

#include "gamecore/slide/solver/steps.h"

namespace puzzlebox::slide {

/// One part of a solve, such as a row or a fringe. The other tiles and the gap may end anywhere.
struct Stage {
    std::vector<int> tiles; ///< To bring home.
    std::vector<int> kept;  ///< At home already, and never moved.
};

/// Whether its tiles are home, and those that it keeps too.
bool isDone(const Board& board, const Stage& stage);

/// Each cell's neighbours that the gap may enter.
std::vector<Neighbours> neighboursOf(Size size, const Stage& stage);

} // namespace puzzlebox::slide
