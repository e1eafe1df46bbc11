#pragma once

#include "gamecore/mines/formats/screenshot/lattice.h"
#include "gamecore/mines/formats/screenshot/tile.h"

namespace puzzlebox::mines::screenshot {

constexpr int mostCellsASide = 100;

struct Board {
    Size size;
    QRectF pixels;
    std::vector<Tile> tiles; ///< Only some of them, if it has too many cells a side.
};

/// The lattice's board, with the open cells around it that show no edges. Nothing if it is plainly no board.
std::optional<Board> boardIn(const Bitmap& picture, const Lattice& lattice);

} // namespace puzzlebox::mines::screenshot
