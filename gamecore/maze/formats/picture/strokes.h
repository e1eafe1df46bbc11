#pragma once

#include "gamecore/maze/formats/picture/inks.h"

#include <QRect>

namespace puzzlebox::maze::scan {

/// Unbroken wall pixels in a row.
struct PixelRun {
    int y;
    int from;
    int end;
};

/// Wall pixels that touch each other. A maze is a few long ones; a letter, an arrow or a frame is another.
struct Stroke {
    QRect box;
    std::vector<PixelRun> runs; ///< From the top.
};

/// The largest strokes, the most intricate first.
std::vector<Stroke> strokesOf(const Inks& inks);

/// A sample of the places where walls meet the floor. Axis 0 is x: its edges are those of upright walls.
struct Edges {
    Edges(const Inks& inks, const std::vector<const Stroke*>& strokes);

    /// By axis: where a wall begins as the coordinate grows, and where one ends.
    std::array<std::array<std::vector<QPointF>, 2>, 2> places;
    double share = 1;     ///< Of all edges, those that are in the sample.
    double spacing = 0;   ///< Roughly, from one wall to the next.
    double thickness = 0; ///< Roughly, of a wall.
};

} // namespace puzzlebox::maze::scan
