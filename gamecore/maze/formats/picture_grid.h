#pragma once

#include "gamecore/maze/formats/inks.h"

#include <array>

namespace puzzlebox::maze {

/// Where each column of blocks begins and the last one ends, in pixels, and the same for the rows.
struct PictureGrid {
    std::array<std::vector<int>, 2> edges;
    bool hasThinWalls = false;

    Size size() const {
        return {static_cast<int>(edges[0].size()) - 1, static_cast<int>(edges[1].size()) - 1};
    }
};

/// Bands of wall and floor in turn, around evenly spaced lines. Nothing if the picture has no such lines.
std::optional<PictureGrid> gridOfLines(const Inks& inks);
/// Equal squares. Nothing if the picture's edges are not evenly spaced.
std::optional<PictureGrid> gridOfSquares(const Inks& inks);

} // namespace puzzlebox::maze
