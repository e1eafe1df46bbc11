#pragma once

#include "gamecore/maze/generate/site/depths.h"
#include "gamecore/maze/model/plane.h"

/// What a winding maze is made in. All lengths here are in steps: the usual distance between two cells.
namespace puzzlebox::maze {

/// No passage comes nearer than this to a cell that is not one of its ends.
constexpr double clearance = 0.76;
/// So two passages that are both shorter than this cannot cross.
constexpr double longestLink = 1.98 * clearance;

/// Where the middle line of a path may run.
struct Ground {
    const Depths& depths;
    double pixelsPerStep = 1;
    double inset = 0; ///< Half a path and a verge.
    std::vector<QPointF> clearings;
    double clearingRadius = 0;

    /// How far `point` is from where paths may not run. Negative there.
    double roomAt(QPointF point) const {
        double depth = depths.at(point * pixelsPerStep) / pixelsPerStep;
        for (const QPointF clearing : clearings)
            if (const QPointF gap = point - clearing;
                dot(gap, gap) < (depth + clearingRadius) * (depth + clearingRadius))
                depth = normOf(gap) - clearingRadius;
        return depth - inset;
    }

    /// The point itself if it has room, or else one close by that has.
    QPointF nearestTo(QPointF point) const {
        const double room = roomAt(point);
        if (room >= 0)
            return point;
        const auto rise = [&](QPointF by) { return roomAt(point + by) - roomAt(point - by); };
        const QPointF slope(rise({0.15, 0}), rise({0, 0.15}));
        return slope.isNull() ? point : point - unitOf(slope) * room;
    }

    /// A passage between two cells on a hollow edge cuts the verge a little.
    bool carries(QPointF from, QPointF to) const { return roomAt((from + to) / 2) > -0.07; }
};

/// Cells, and every passage that could be opened between them. No two of those touch, but for bridges.
struct Web {
    /// The first four cells: under each figure, and where its lead-in reaches the ground.
    enum End : std::uint8_t { Start, Entry, Goal, Exit };
    static constexpr int noCell = -1;

    std::vector<QPointF> places;
    std::vector<std::vector<int>> links;
    std::vector<Link> spans; ///< The links that are longer than the usual: lead-ins, bridges and stems.
    std::vector<Bridge> bridges;
    std::vector<int> across; ///< For the end of a bridge's passage, its other end.
    std::vector<bool> isPinned;

    int cells() const { return static_cast<int>(places.size()); }
};

/// For each cell of a web, the cells that its open passages lead to.
using Tree = std::vector<std::vector<int>>;

/// Finds the points near a point.
class Buckets {
public:
    /// It finds all within `reach`, and some beyond.
    Buckets(QSizeF extent, double reach)
        : reach_(reach),
          size_{static_cast<int>(extent.width() / reach) + 3, static_cast<int>(extent.height() / reach) + 3},
          first_(size_.cells(), Web::noCell) {}

    Buckets(QSizeF extent, double reach, const std::vector<QPointF>& points) : Buckets(extent, reach) {
        for (const QPointF point : points)
            add(point);
    }

    /// Points are numbered as they come.
    void add(QPointF point) {
        next_.push_back(std::exchange(first_[bucketOf(point)], static_cast<int>(next_.size())));
    }

    template <typename Visit>
    void forEachNear(QPointF point, Visit&& visit) const {
        const int middle = bucketOf(point);
        for (const int row : {middle - size_.columns, middle, middle + size_.columns})
            for (int bucket = row - 1; bucket <= row + 1; ++bucket)
                for (int found = first_[bucket]; found != Web::noCell; found = next_[found])
                    visit(found);
    }

private:
    int bucketOf(QPointF point) const {
        return size_.cellAt({std::clamp(static_cast<int>(point.x() / reach_) + 1, 1, size_.columns - 2),
                             std::clamp(static_cast<int>(point.y() / reach_) + 1, 1, size_.rows - 2)});
    }

    double reach_;
    Size size_;
    std::vector<int> first_;
    std::vector<int> next_;
};

inline QSizeF extentOf(const Ground& ground) {
    return QSizeF(ground.depths.size().columns, ground.depths.size().rows) / ground.pixelsPerStep;
}

inline bool isClearOf(QPointF point, QPointF from, QPointF to) {
    const QPointF offset = offsetFromLine(point, from, to);
    return dot(offset, offset) >= clearance * clearance;
}

} // namespace puzzlebox::maze
