#pragma once

#include "gamecore/maze/formats/picture/strokes.h"

namespace puzzlebox::maze::scan {

inline double along(QPointF point, int axis) {
    return axis == 0 ? point.x() : point.y();
}

/// The tilt and perspective of a picture: the way to a flat plane in which its walls are upright and level.
class Slant {
public:
    /// The one under which the edges line up best.
    explicit Slant(const Edges& edges);

    /// Then a place in the plane is its pixel.
    bool isUpright() const { return lean_ == QPointF() && depth_ == QPointF(); }
    QPointF flatOf(QPointF pixel) const;
    QPointF pixelOf(QPointF flat) const;

private:
    QPointF middle_;
    QPointF lean_;  ///< Of upright walls and of level ones, at the middle.
    QPointF depth_; ///< How fast the paper draws nearer along x and y.
};

} // namespace puzzlebox::maze::scan
