#pragma once

#include "gamecore/files/formats.h"

#include <QRectF>

namespace puzzlebox::mines::screenshot {

/// In pixels, the sides of the cells that are looked for.
constexpr int smallestCell = 10;
constexpr int largestCell = 300;

/// A row or a column of cells. Programs round their places, so they are not quite evenly spaced.
struct Ruler {
    std::vector<double> centres;
    double pitch = 0;

    int count() const { return static_cast<int>(centres.size()); }
};

/// Even rows and columns of square cells in a picture, and the part of them that has the look of a board.
struct Lattice {
    Ruler across;
    Ruler down;
    QRect board;
    std::vector<int> sides = {}; ///< By cell: how many of its four sides show an edge.
    bool isCut = false;          ///< The picture ends in the middle of the board's cells.

    Size size() const { return {across.count(), down.count()}; }
    QRectF pixelsOf(Point cell) const {
        return {across.centres[cell.x] - across.pitch / 2, down.centres[cell.y] - down.pitch / 2,
                across.pitch, down.pitch};
    }
};

/// A few at most, the likeliest first.
std::vector<Lattice> latticesIn(const Bitmap& picture);

} // namespace puzzlebox::mines::screenshot
