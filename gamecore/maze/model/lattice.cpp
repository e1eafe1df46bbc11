#include "gamecore/maze/model/lattice.h"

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
    case Shape::Circle: break;
    }
    if (place.y == 0)
        return towardsBottom | sideBit(NorthEast);
    return alongRow | sideBit(inwardSide(place)) | sideBit(South) |
           (splits(place.y) ? sideBit(SouthEast) : 0);
}

std::vector<Sides> Lattice::innerSides() const {
    std::vector<Sides> inner(cells());
    const bool inRows = shape_ != Shape::Circle;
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

int Lattice::ringNeighbour(int cell, int side) const {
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
