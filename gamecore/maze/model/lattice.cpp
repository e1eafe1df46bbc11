#include "gamecore/maze/model/lattice.h"

#include "gamecore/maze/model/plane.h"

#include <numbers>

namespace puzzlebox::maze {
namespace {

int ringLength(int ring, int lengthInside) {
    if (ring <= 1)
        return ring == 0 ? 1 : static_cast<int>(Lattice::hubSides.size());
    constexpr double narrowestCell = 0.85;
    const double innerEdge = 2 * std::numbers::pi * (Lattice::hubRadius + ring - 1);
    return innerEdge / (2 * lengthInside) >= narrowestCell ? 2 * lengthInside : lengthInside;
}

constexpr Sides alongRow = sideBit(East) | sideBit(West);
constexpr Sides towardsLeft = sideBit(West) | sideBit(NorthWest) | sideBit(SouthWest);
constexpr Sides towardsRight = sideBit(East) | sideBit(NorthEast) | sideBit(SouthEast);
constexpr Sides towardsTop = sideBit(North) | sideBit(NorthWest) | sideBit(NorthEast);
constexpr Sides towardsBottom = sideBit(South) | sideBit(SouthWest) | sideBit(SouthEast);

/// At a fork, the path through is the straightest, and the others branch off it.
QPointF centreAmong(QPointF place, const std::vector<QPointF>& neighbours) {
    QPointF centre = place;
    double straightest = 1;
    for (auto one = neighbours.begin(); one != neighbours.end(); ++one)
        for (auto other = neighbours.begin(); other != one; ++other)
            if (const double cosine = cosineAt(place, *one, *other); cosine < straightest) {
                straightest = cosine;
                centre = roundedCorner(*one, place, *other);
            }
    return centre;
}

} // namespace

Lattice::Lattice(Shape shape, Size size) : shape_(shape), size_(size), rowStarts_{0} {
    for (int row = 0; row < size.rows; ++row) {
        if (shape == Shape::Circle)
            size_.columns = ringLength(row, size_.columns);
        rowStarts_.push_back(rowStarts_.back() + size_.columns);
    }
    if (shape == Shape::Circle) {
        ringOf_.reserve(cells());
        for (int ring = 0; ring < size.rows; ++ring)
            ringOf_.resize(rowStarts_[ring + 1], static_cast<std::int16_t>(ring));
    }
    const int down = size_.columns;
    offsets_ = {1, -1, down, -down, down + 1, -down - 1, down - 1, -down + 1};
}

Lattice::Lattice(Network network)
    : shape_(Shape::Winding), rowStarts_{0, static_cast<int>(network.places.size())}, ringOf_(cells()) {
    const double proportions = network.extent.width() / network.extent.height();
    const auto sideOf = [](double count) { return std::clamp(qRound(count), 2, largestWindingSide); };
    size_ = {sideOf(std::sqrt(cells() * proportions)), sideOf(std::sqrt(cells() / proportions))};

    Listed listed{std::move(network), std::vector<Sides>(cells())};
    listed.neighbours.resize(cells());
    for (const auto [a, b] : listed.network.links) {
        int side = 0;
        while ((listed.sides[a] & sideBit(side)) || (listed.sides[b] & sideBit(opposite(side))))
            ++side;
        listed.sides[a] |= sideBit(side);
        listed.sides[b] |= sideBit(opposite(side));
        listed.neighbours[a][side] = b;
        listed.neighbours[b][opposite(side)] = a;
    }
    const std::vector<QPointF>& places = listed.network.places;
    std::vector<QPointF> around;
    for (int cell = 0; cell < cells(); ++cell, around.clear()) {
        forEachSide(listed.sides[cell],
                    [&](int side) { around.push_back(places[listed.neighbours[cell][side]]); });
        listed.centres.push_back(centreAmong(places[cell], around));
    }
    listed_ = std::make_shared<const Listed>(std::move(listed));
}

int Lattice::inwardSide(Point place) const {
    if (place.y == 1)
        return opposite(hubSides[place.x]);
    return place.x % 2 == 1 && splits(place.y - 1) ? NorthWest : North;
}

Sides Lattice::outline(Point place) const {
    constexpr Sides square = alongRow | sideBit(South) | sideBit(North);
    switch (shape_) {
    case Shape::Square: return square;
    case Shape::Hex: return square | (place.y % 2 == 0 ? towardsLeft : towardsRight);
    case Shape::Triangle: return alongRow | sideBit(pointsUp(place) ? South : North);
    case Shape::Winding: return listed_->sides[place.x];
    case Shape::Circle: break;
    }
    if (place.y == 0)
        return towardsBottom | sideBit(NorthEast);
    return alongRow | sideBit(inwardSide(place)) | sideBit(South) |
           (splits(place.y) ? sideBit(SouthEast) : 0);
}

std::vector<Sides> Lattice::innerSides() const {
    if (isWinding())
        return listed_->sides;
    std::vector<Sides> inner(cells());
    const bool inRows = isInRows();
    for (int row = 0; row < size_.rows; ++row) {
        Sides kept = 0xFF;
        if (row == 0 && inRows)
            kept &= ~towardsTop;
        if (row == size_.rows - 1)
            kept &= inRows ? ~towardsBottom : ~sideBit(South);
        // Outlines repeat every second cell, except in a circle's first ring.
        constexpr int period = 4;
        Sides* const first = inner.data() + rowStart(row);
        const int length = rowLength(row);
        for (int x = 0; x < std::min(period, length); ++x)
            first[x] = outline({x, row}) & kept;
        for (int done = period; done < length; done *= 2)
            std::copy_n(first, std::min(done, length - done), first + done);
        if (inRows) {
            first[0] &= ~towardsLeft;
            first[length - 1] &= ~towardsRight;
        }
    }
    return inner;
}

int Lattice::unevenNeighbour(int cell, int side) const {
    if (isWinding())
        return listed_->neighbours[cell][side];
    if (cell == 0)
        return 1 + static_cast<int>(std::ranges::find(hubSides, side) - hubSides.begin());
    const auto [x, ring] = placeOf(cell);
    switch (side) {
    case East: return rowStart(ring) + ((x + 1) & (rowLength(ring) - 1));
    case West: return rowStart(ring) + ((x - 1) & (rowLength(ring) - 1));
    case South: return rowStart(ring + 1) + (splits(ring) ? 2 * x : x);
    case SouthEast: return rowStart(ring + 1) + 2 * x + 1;
    default: return ring == 1 ? 0 : rowStart(ring - 1) + (splits(ring - 1) ? x / 2 : x);
    }
}

} // namespace puzzlebox::maze
