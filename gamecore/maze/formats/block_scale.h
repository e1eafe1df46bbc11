#pragma once

#include "gamecore/maze/formats/blocks.h"

namespace puzzlebox::maze {

/// How many characters across, or lines down, a wall's block and a cell's block take by turns.
struct Bands {
    int wall = 1;
    int cell = 1;

    int blockAt(int place) const {
        return place / (wall + cell) * 2 + (place % (wall + cell) < wall ? 0 : 1);
    }
};

/// Text draws a block wider than one character so that it looks square.
struct BlockScale {
    Bands across;
    Bands down;

    static BlockScale of(const Blocks& drawn);

    Point blockAt(Point place) const { return {across.blockAt(place.x), down.blockAt(place.y)}; }
    Blocks shrunk(const Blocks& drawn) const;
};

} // namespace puzzlebox::maze
