#include "gamecore/maze/model/geometry.h"

#include "gamecore/maze/model/curve.h"
#include "gamecore/maze/model/plane.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

using std::numbers::pi;
constexpr double hexCorner = std::numbers::inv_sqrt3;
constexpr double halfBase = std::numbers::sqrt3 / 2;

int floorOf(double value) {
    return static_cast<int>(std::floor(std::clamp(value, -1e6, 1e6)));
}

QPointF hubOf(const Lattice& lattice) {
    const double radius = outerRadius(lattice.size().rows - 1);
    return {radius, radius};
}

QPointF polar(const Lattice& lattice, double radius, double turns) {
    const double angle = firstAngle + 2 * pi * turns;
    return hubOf(lattice) + radius * QPointF(std::cos(angle), std::sin(angle));
}

double turnsOf(const Lattice& lattice, int cell) {
    const Point place = lattice.placeOf(cell);
    return (place.x + 0.5) / lattice.rowLength(place.y);
}

/// A step between two cells outside the hub, which begins and ends at the given turns.
QPointF ringStep(const Lattice& lattice, int from, double fromTurns, int to, double toTurns, double share) {
    if (from > to)
        return ringStep(lattice, to, toTurns, from, fromTurns, 1 - share);
    const int outward = lattice.rowOf(to) - lattice.rowOf(from);
    // An outward step has finished turning when it passes between the walls.
    const double turned = outward == 0 ? share : std::min(2 * share, 1.0);
    return polar(lattice, outerRadius(lattice.rowOf(from)) - 0.5 + outward * share,
                 fromTurns + turned * std::remainder(toTurns - fromTurns, 1.0));
}

/// A route crosses a cell in line with the one cell farther out that it comes from or goes to.
double crossingTurns(const Lattice& lattice, std::span<const int> route, size_t index) {
    if (index == 0 || index + 1 == route.size())
        return turnsOf(lattice, route[index]);
    const auto isFartherOut = [&](size_t other) {
        return lattice.rowOf(route[other]) > lattice.rowOf(route[index]);
    };
    if (isFartherOut(index - 1) == isFartherOut(index + 1))
        return turnsOf(lattice, route[index]);
    return turnsOf(lattice, route[isFartherOut(index - 1) ? index - 1 : index + 1]);
}

QLineF ringBorder(const Lattice& lattice, Point place, int side) {
    if (place.y == 0) {
        const auto beyond = std::ranges::find(Lattice::hubSides, side) - Lattice::hubSides.begin();
        return ringBorder(lattice, {static_cast<int>(beyond), 1}, North);
    }
    const double outer = outerRadius(place.y);
    const auto corner = [&](double radius, double along) {
        return polar(lattice, radius, (place.x + along) / lattice.rowLength(place.y));
    };
    switch (side) {
    case East: return {corner(outer - 1, 1), corner(outer, 1)};
    case West: return {corner(outer - 1, 0), corner(outer, 0)};
    case South: return {corner(outer, 0), corner(outer, lattice.splits(place.y) ? 0.5 : 1)};
    case SouthEast: return {corner(outer, 0.5), corner(outer, 1)};
    default: return {corner(outer - 1, 0), corner(outer - 1, 1)};
    }
}

QLineF squareBorder(int side) {
    const double out = side % 2 == 0 ? 0.5 : -0.5;
    return side <= West ? QLineF(out, -0.5, out, 0.5) : QLineF(-0.5, out, 0.5, out);
}

QLineF hexBorder(Point place, int side) {
    if (side <= West) {
        const double x = side == East ? 0.5 : -0.5;
        return {x, -hexCorner / 2, x, hexCorner / 2};
    }
    // Odd rows are shifted right, so the cell with the same column number lies to their left.
    const bool toTheRight = (side <= North) == (place.y % 2 == 0);
    const double y = side % 2 == 0 ? hexCorner : -hexCorner;
    return {0, y, toTheRight ? 0.5 : -0.5, y / 2};
}

QLineF triangleBorder(Point place, int side) {
    const double base = Lattice::pointsUp(place) ? 0.5 : -0.5;
    if (side > West)
        return {-halfBase, base, halfBase, base};
    return {0, -2 * base, side == East ? halfBase : -halfBase, base};
}

/// Adds the parts of a ring that cross `area`, which is measured from the hub.
void addRingRuns(const Lattice& lattice, int ring, const QRectF& area, std::vector<Run>& runs) {
    const double radius = outerRadius(ring) - 0.5;
    const int length = lattice.rowLength(ring);
    const auto share = [radius](double distance) { return std::clamp(distance / radius, 0.0, 1.0); };
    const auto placeAt = [length](double angle) {
        return static_cast<int>(std::ceil((angle - firstAngle) / (2 * pi) * length - 0.5 - 1e-6));
    };
    QRectF turned = area;
    for (int quarter = 0; quarter < 4; ++quarter) {
        if (turned.right() > 0 && turned.bottom() > 0) {
            const double from = std::max(std::acos(share(turned.right())), std::asin(share(turned.top())));
            const double to = std::min(std::acos(share(turned.left())), std::asin(share(turned.bottom())));
            const int first = placeAt(from + quarter * pi / 2);
            const int end = placeAt(to + quarter * pi / 2);
            if (first < std::min(end, length))
                runs.push_back({ring, first, std::min(end, length)});
            if (std::max(first, length) < end)
                runs.push_back({ring, std::max(first - length, 0), end - length});
        }
        turned = QRectF(turned.top(), -turned.right(), turned.height(), turned.width());
    }
}

std::vector<Run> ringRunsWithin(const Lattice& lattice, const QRectF& area) {
    const double nearest =
        std::hypot(std::clamp(0.0, area.left(), area.right()), std::clamp(0.0, area.top(), area.bottom()));
    const double farthest =
        std::hypot(std::max(-area.left(), area.right()), std::max(-area.top(), area.bottom()));
    std::vector<Run> runs;
    if (nearest == 0)
        runs.push_back({0, 0, 1});
    const int last = std::min(floorOf(farthest), lattice.size().rows - 1);
    for (int ring = std::max(1, floorOf(nearest)); ring <= last; ++ring)
        addRingRuns(lattice, ring, area, runs);
    return runs;
}

/// The nearer end of the passage under the point, or of one just beside it. A figure stands for its cell.
std::optional<int> windingCellAt(const Lattice& lattice, QPointF point) {
    const Network& network = lattice.network();
    const bool isOnFigure = network.traveller.contains(point) || network.goal.contains(point);
    double least = isOnFigure ? std::numeric_limits<double>::max() : 1;
    std::optional<int> cell;
    for (const auto [a, b] : network.links) {
        const QPointF from = lattice.windingCentre(a);
        const QPointF to = lattice.windingCentre(b);
        if (const QPointF offset = offsetFromLine(point, from, to); dot(offset, offset) < least) {
            least = dot(offset, offset);
            cell = dot(point - (from + to) / 2, to - from) < 0 ? a : b;
        }
    }
    return cell;
}

} // namespace

QSizeF extentOf(const Lattice& lattice) {
    const QSizeF pitch = pitchOf(lattice.shape());
    const QSizeF rows(lattice.size().columns * pitch.width(), lattice.size().rows * pitch.height());
    switch (lattice.shape()) {
    case Shape::Square: return rows;
    case Shape::Hex: return rows + QSizeF(0.5, hexCorner / 2);
    case Shape::Triangle: return rows + QSizeF(halfBase, 0);
    case Shape::Winding: return lattice.network().extent;
    case Shape::Circle: break;
    }
    return QSizeF(2, 2) * hubOf(lattice).x();
}

QPointF centreOf(const Lattice& lattice, Point place) {
    const auto [x, y] = place;
    switch (lattice.shape()) {
    case Shape::Square: return {x + 0.5, y + 0.5};
    case Shape::Hex: return {x + (y % 2 == 0 ? 0.5 : 1), hexCorner + y * pitchOf(Shape::Hex).height()};
    case Shape::Triangle: return {(x + 1) * halfBase, 1.5 * y + (Lattice::pointsUp(place) ? 1 : 0.5)};
    case Shape::Winding: return lattice.windingCentre(x);
    case Shape::Circle: break;
    }
    return y == 0 ? hubOf(lattice) : polar(lattice, outerRadius(y) - 0.5, (x + 0.5) / lattice.rowLength(y));
}

QPointF pointAlong(const Lattice& lattice, std::span<const int> route, size_t step, double share) {
    const int from = route[step];
    const int to = route[step + 1];
    if (lattice.isWinding() && from != to)
        return share < 0.5 ? HalfPassage::of(lattice, from, to).at(2 * share)
                           : HalfPassage::of(lattice, to, from).at(2 - 2 * share);
    if (lattice.shape() != Shape::Circle)
        return centreOf(lattice, from) * (1 - share) + centreOf(lattice, to) * share;
    const double fromTurns = crossingTurns(lattice, route, step);
    const double toTurns = crossingTurns(lattice, route, step + 1);
    if (from != 0 && to != 0)
        return ringStep(lattice, from, fromTurns, to, toTurns, share);
    const auto end = [&](int cell, double turns) {
        return cell == 0 ? hubOf(lattice) : polar(lattice, outerRadius(lattice.rowOf(cell)) - 0.5, turns);
    };
    return end(from, fromTurns) * (1 - share) + end(to, toTurns) * share;
}

QPointF headingOf(const Lattice& lattice, int from, int to) {
    const QLineF step(centreOf(lattice, from), centreOf(lattice, to));
    return (step.p2() - step.p1()) / step.length();
}

std::optional<int> cellAt(const Lattice& lattice, QPointF point) {
    if (lattice.isWinding())
        return windingCellAt(lattice, point);
    if (lattice.shape() == Shape::Circle) {
        const QPointF offset = point - hubOf(lattice);
        const int ring = floorOf(std::hypot(offset.x(), offset.y()) - Lattice::hubRadius + 1);
        if (ring >= lattice.size().rows)
            return std::nullopt;
        const double turns = 1 + (std::atan2(offset.y(), offset.x()) - firstAngle) / (2 * pi);
        return lattice.rowStart(ring) + floorOf(turns * lattice.rowLength(ring)) % lattice.rowLength(ring);
    }
    // In these tilings a cell is the set of points nearest to its centre.
    const QSizeF pitch = pitchOf(lattice.shape());
    const Point rough{floorOf(point.x() / pitch.width()), floorOf(point.y() / pitch.height())};
    Point best = rough;
    for (const Point shift : {Point{-1, 0}, Point{-1, -1}, Point{0, -1}}) {
        const auto distance = [&](Point place) {
            const QPointF gap = centreOf(lattice, place) - point;
            return QPointF::dotProduct(gap, gap);
        };
        if (distance(rough + shift) < distance(best))
            best = rough + shift;
    }
    return lattice.size().contains(best) ? std::optional(lattice.size().cellAt(best)) : std::nullopt;
}

QLineF borderOf(const Lattice& lattice, Point place, int side) {
    switch (lattice.shape()) {
    case Shape::Square: return squareBorder(side).translated(centreOf(lattice, place));
    case Shape::Hex: return hexBorder(place, side).translated(centreOf(lattice, place));
    case Shape::Triangle: return triangleBorder(place, side).translated(centreOf(lattice, place));
    case Shape::Winding: return {};
    case Shape::Circle: break;
    }
    return ringBorder(lattice, place, side);
}

std::vector<Run> runsWithin(const Lattice& lattice, const QRectF& area) {
    if (lattice.shape() == Shape::Circle)
        return ringRunsWithin(lattice, area.translated(-hubOf(lattice)));
    const QSizeF pitch = pitchOf(lattice.shape());
    const int first = std::max(floorOf(area.left() / pitch.width()) - 1, 0);
    const int end = std::min(floorOf(area.right() / pitch.width()) + 1, lattice.size().columns);
    const int endRow = std::min(floorOf(area.bottom() / pitch.height()) + 1, lattice.size().rows);
    std::vector<Run> runs;
    for (int row = std::max(floorOf(area.top() / pitch.height()), 0); row < endRow && first < end; ++row)
        runs.push_back({row, first, end});
    return runs;
}

} // namespace puzzlebox::maze
