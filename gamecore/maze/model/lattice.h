#pragma once

#include "gamecore/base/grid.h"
#include "gamecore/maze/model/network.h"

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

namespace puzzlebox::maze {

enum class Shape : std::uint8_t { Square, Hex, Triangle, Circle, Winding };
/// The stored name of each Shape.
inline constexpr std::array shapeKeys{"square", "hex", "triangle", "circle", "winding"};

constexpr int largestSide = 1000;

/// A set of a cell's sides, one bit each. Sides come in facing pairs: 0 and 1, 2 and 3, and so on.
using Sides = std::uint8_t;

constexpr int sideCount = 8;
/// What the sides mean where cells lie in rows. Each shape uses some of them.
enum RowSide : std::uint8_t { East, West, South, North, SouthEast, NorthWest, SouthWest, NorthEast };
/// One side of each facing pair, for visiting every border between cells once.
constexpr Sides forwardSides = 0b01010101;

constexpr Sides sideBit(int side) {
    return static_cast<Sides>(1U << side);
}

constexpr int opposite(int side) {
    return side ^ 1;
}

constexpr int countOf(Sides sides) {
    const unsigned pairs = sides - ((sides >> 1U) & 0x55U);
    const unsigned fours = (pairs & 0x33U) + ((pairs >> 2U) & 0x33U);
    return static_cast<int>((fours + (fours >> 4U)) & 0x0FU);
}

template <typename Visit>
constexpr void forEachSide(unsigned sides, Visit&& visit) {
    for (; sides != 0; sides &= sides - 1)
        visit(std::countr_zero(sides));
}

/// Which cells there are and which of them touch.
///
/// Squares, hexagons and triangles lie in rows, so a side is a fixed distance between cell numbers.
/// A circle's rows are rings: one cell in the middle, four around it, and twice as many whenever
/// cells would grow too wide. There East is clockwise, and South and SouthEast lead outward.
/// A winding maze lists its cells and links. They count as one row, and a side has no direction.
class Lattice {
public:
    /// The radius of a circle's middle cell; every ring is 1 wide.
    static constexpr double hubRadius = 0.8;

    /// A circle ignores `size.columns`.
    Lattice(Shape shape, Size size);
    explicit Lattice(Network network);

    Shape shape() const { return shape_; }
    bool isInRows() const { return shape_ < Shape::Circle; }
    bool isWinding() const { return shape_ == Shape::Winding; }
    /// The rows, and the cells in the longest of them. For a winding maze, a box of about as many cells.
    Size size() const { return size_; }
    int cells() const { return rowStarts_.back(); }
    int rowStart(int row) const { return rowStarts_[row]; }
    int rowLength(int row) const { return rowStarts_[row + 1] - rowStarts_[row]; }
    int rowOf(int cell) const { return isInRows() ? cell / size_.columns : ringOf_[cell]; }
    /// A cell's row, and its place along it.
    Point placeOf(int cell) const {
        const int row = rowOf(cell);
        return {cell - rowStarts_[row], row};
    }

    /// Every side of the cell's outline, whether or not there is a cell beyond it.
    Sides outline(Point place) const;
    /// For each cell, the sides that have a cell beyond them.
    std::vector<Sides> innerSides() const;

    /// The cell beyond an inner side.
    int neighbour(int cell, int side) const {
        return isInRows() ? cell + offsets_[side] : unevenNeighbour(cell, side);
    }
    /// What each side adds to a cell's number. Only where cells lie in rows.
    const std::array<int, sideCount>& offsets() const { return offsets_; }

    static constexpr bool pointsUp(Point triangle) { return (triangle.x + triangle.y) % 2 == 0; }
    /// The middle cell's side towards each cell of the first ring.
    static constexpr std::array<int, 4> hubSides{South, SouthEast, SouthWest, NorthEast};
    /// Whether each cell of a ring has two cells outside it.
    bool splits(int ring) const { return ring + 1 < size_.rows && rowLength(ring + 1) > rowLength(ring); }
    int inwardSide(Point place) const;

    /// These two are only for a winding maze. A centre is where the curved path passes the cell's place.
    const Network& network() const { return listed_->network; }
    QPointF windingCentre(int cell) const { return listed_->centres[cell]; }

private:
    struct Listed {
        Network network;
        std::vector<Sides> sides;
        std::vector<std::array<int, sideCount>> neighbours;
        std::vector<QPointF> centres;
    };

    int unevenNeighbour(int cell, int side) const;

    Shape shape_;
    Size size_;
    std::array<int, sideCount> offsets_{};
    std::vector<int> rowStarts_;
    std::vector<std::int16_t> ringOf_;
    std::shared_ptr<const Listed> listed_;
};

} // namespace puzzlebox::maze
