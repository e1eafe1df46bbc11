#pragma once

#include "gamecore/maze/generate/site/stencil.h"

namespace puzzlebox::maze {

/// Redraws a stencil's dark part in a few large pixels, as a hidden picture needs it. A sketch may be
/// stretched a little, so that strokes fall on whole pixels.
class Sketcher {
public:
    explicit Sketcher(const Stencil& stencil);

    /// The smallest that reads well and is `side` pixels long or more, or else the best of the large ones.
    /// Nothing if the strokes are too thin for any.
    std::optional<Stencil> smallestFrom(int side) const;
    /// The best of those that nearly fill `room`. Nothing if it would be a blob.
    std::optional<Stencil> largestWithin(Size room) const;

private:
    struct Sketch {
        Stencil pixels;
        double flaw = std::numeric_limits<double>::max(); ///< About the share of it that is wrong.
    };

    Stencil enlarged(int times) const;
    Sketch bestOfLength(int length, Size room) const;
    Sketch sketchOf(Size size) const;
    double darkBefore(double x, double y) const;
    /// The longer side over the shorter.
    double slimness() const;

    Size size_;             ///< Of the box around the dark part.
    std::vector<int> sums_; ///< For each corner of its pixels, the dark ones above and to the left.
    int piecesLessHoles_ = 0;
};

} // namespace puzzlebox::maze
