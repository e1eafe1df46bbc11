#pragma once

#include <QRectF>
#include <QString>
#include <vector>

namespace puzzlebox::maze {

constexpr int largestWindingSide = 100;
constexpr int mostWindingCells = largestWindingSide * largestWindingSide;
constexpr int mostBridges = 12;
/// With no more than this at any cell, every link finds a pair of facing sides.
constexpr int mostLinksAtACell = 4;

struct Link {
    int a = 0;
    int b = 0;

    bool joins(int one, int other) const { return std::minmax(a, b) == std::minmax(one, other); }
};

struct Bridge {
    Link over;
    Link under;
};

/// A closed line, as points that a smooth curve passes close to.
using Contour = std::vector<QPointF>;

/// The freely placed cells of a winding maze, and the picture that they lie in. One unit is a path's width.
struct Network {
    QSizeF extent;
    std::vector<QPointF> places;
    std::vector<Link> links;
    std::vector<Bridge> bridges;
    QRectF traveller; ///< Where the figures stand, over the start and the goal.
    QRectF goal;
    QString scene;                   ///< Empty for none.
    std::vector<Contour> silhouette; ///< What lies under the paths where there is no scene.
};

} // namespace puzzlebox::maze
