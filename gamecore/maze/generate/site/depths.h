#pragma once

#include "gamecore/maze/generate/site/stencil.h"

namespace puzzlebox::maze {

/// How deep each point lies in the dark part of a stencil, or in the light part: its distance from the other
/// part, in pixels. Beyond the stencil's edge the depth is 0.
class Depths {
public:
    explicit Depths(const Stencil& stencil, bool ofDark = true);

    Size size() const { return size_; }
    double at(Point pixel) const { return depths_[size_.cellAt(pixel)]; }
    /// Smooth between the middles of pixels.
    double at(QPointF point) const;
    /// The number of pixels in that part, and their mean depth.
    int area() const { return area_; }
    double mean() const { return mean_; }

private:
    Size size_;
    std::vector<float> depths_;
    int area_ = 0;
    double mean_ = 0;
};

} // namespace puzzlebox::maze
