#pragma once

#include "gamecore/mines/formats/screenshot/kinds.h"
#include "gamecore/mines/model/position.h"

#include <set>

namespace puzzlebox::mines::screenshot {

/// What a board's cells seem to be. The mines that a lost game shows are covered cells.
struct Reading {
    Position position; ///< Without its count of mines.
    std::vector<Kind> kinds;
    std::set<int> doubts = {};

    /// Writes the kind's symbol into its cells.
    void show(const Kind& kind);
    void doubt(const Kind& kind) { doubts.insert(kind.cells.begin(), kind.cells.end()); }
};

/// Tells covered cells from open ones without knowing the skin: the numbers show how an open cell looks,
/// and the cells that they need for their mines show how a covered one does.
Reading readingOf(Size size, std::span<const Tile> tiles, std::vector<Kind> kinds);

} // namespace puzzlebox::mines::screenshot
