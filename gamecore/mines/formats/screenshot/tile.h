#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/mines/formats/screenshot/colour.h"
#include "gamecore/mines/formats/screenshot/shape.h"

#include <QRectF>

namespace puzzlebox::mines::screenshot {

/// What a cell looks like apart from its symbol.
struct Ground {
    Colour face;
    /// How much brighter each side is than the face. A bevel is all that marks a covered cell in some skins.
    std::array<float, 4> rim{};

    float distanceTo(const Ground& other) const;
};

/// One cell of a picture.
struct Tile {
    Ground ground;
    Colour ink; ///< How its symbol differs from the face.
    std::optional<Shape> shape;
    float height = 0; ///< Of the symbol, in cells.
};

/// `usualFaces` are those of the board's plain cells, where they are known.
Tile tileAt(const Bitmap& picture, const QRectF& pixels, std::span<const Colour> usualFaces);

} // namespace puzzlebox::mines::screenshot
