#pragma once

#include "gamecore/maze/model/lattice.h"

#include <QLineF>
#include <QRectF>
#include <numbers>
#include <optional>
#include <span>

/// Where cells lie on the plane. One unit is the width of a corridor, and the origin is the top left.
namespace puzzlebox::maze {

/// How far apart the columns and rows of a shape that lies in rows are.
constexpr QSizeF pitchOf(Shape shape) {
    constexpr double half = std::numbers::sqrt3 / 2;
    if (shape == Shape::Hex)
        return {1, half};
    return shape == Shape::Triangle ? QSizeF(half, 1.5) : QSizeF(1, 1);
}

QSizeF extentOf(const Lattice& lattice);
QPointF centreOf(const Lattice& lattice, Point place);
inline QPointF centreOf(const Lattice& lattice, int cell) {
    return centreOf(lattice, lattice.placeOf(cell));
}
/// The point `share` of the way along one step of a route. In a winding maze it curves. So it does in a
/// circle, where it may miss the centres of the cells between the route's ends.
QPointF pointAlong(const Lattice& lattice, std::span<const int> route, size_t step, double share);
inline QPointF pointAlong(const Lattice& lattice, int from, int to, double share) {
    return pointAlong(lattice, std::array{from, to}, size_t{0}, share);
}
/// The unit vector from one cell's centre to another's.
QPointF headingOf(const Lattice& lattice, int from, int to);
std::optional<int> cellAt(const Lattice& lattice, QPointF point);

/// The ends of one side of a cell's outline. In a circle all but East and West are arcs between them.
QLineF borderOf(const Lattice& lattice, Point place, int side);

/// The radius at which a ring ends.
constexpr double outerRadius(int ring) {
    return Lattice::hubRadius + ring;
}
/// Every ring starts at this angle, so that the first ring's cells lie above, right, below and left.
constexpr double firstAngle = -0.75 * std::numbers::pi;

/// The cells of one row, from place `first` up to but not including `end`.
struct Run {
    int row = 0;
    int first = 0;
    int end = 0;
};
/// Every cell whose centre is within `area`, and perhaps a few beside them. Not for a winding maze.
std::vector<Run> runsWithin(const Lattice& lattice, const QRectF& area);

} // namespace puzzlebox::maze
