#pragma once

#include "gamecore/maze/formats/picture/drawing.h"

namespace puzzlebox::maze::scan {

/// Walls at even steps along one axis of the flat plane.
struct Rhythm {
    double pitch = 0;
    double first = 0;     ///< Where one of them begins.
    double thickness = 0; ///< The whole pitch, in a maze of equal squares without posts.

    double agreement = 0;    ///< 1 if every edge keeps it.
    bool isHairline = false; ///< Finer than a pixel, so that its edges tell only where its middle is.

    bool isOfSquares() const { return thickness == pitch; }
};

/// The few pairs of rhythms that a drawing's edges keep best, the likeliest first.
std::vector<std::array<Rhythm, 2>> rhythmsOf(const Drawing& drawing);

} // namespace puzzlebox::maze::scan
