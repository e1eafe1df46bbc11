#pragma once

#include "gamecore/maze/formats/picture/slant.h"

#include <QRectF>

namespace puzzlebox::maze::scan {

/// Strokes that may be the walls of one maze, without the captions, arrows and frames around them.
struct Drawing {
    std::vector<const Stroke*> strokes;
    Edges edges;
    Slant slant;
    QRectF box;              ///< In the flat plane.
    bool hasOutlier = false; ///< Whether a stroke is in it only for lying close by.
};

/// The drawings that `seed` may be part of, the larger first.
std::vector<Drawing> drawingsAround(const Stroke& seed, const std::vector<Stroke>& strokes, const Inks& inks);

} // namespace puzzlebox::maze::scan
