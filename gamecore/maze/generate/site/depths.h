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

inline double Depths::at(QPointF point) const {
    const double x = point.x() - 0.5;
    const double y = point.y() - 0.5;
    if (x < 0 || y < 0 || x >= size_.columns - 1 || y >= size_.rows - 1)
        return 0;
    const Point pixel{static_cast<int>(x), static_cast<int>(y)};
    const float* const above = &depths_[size_.cellAt(pixel)];
    const float* const below = above + size_.columns;
    const double upper = above[0] + (above[1] - above[0]) * (x - pixel.x);
    const double lower = below[0] + (below[1] - below[0]) * (x - pixel.x);
    return upper + (lower - upper) * (y - pixel.y);
}

} // namespace puzzlebox::maze
