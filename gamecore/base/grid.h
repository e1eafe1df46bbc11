#pragma once

#include <algorithm>

namespace puzzlebox {

/// A cell's column and row, from the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(Point, Point) = default;
};

/// A rectangle of cells, numbered row by row from 0.
struct Size {
    int columns = 0;
    int rows = 0;

    constexpr int cells() const { return columns * rows; }
    constexpr int cellAt(Point p) const { return p.y * columns + p.x; }
    constexpr Point pointOf(int cell) const { return {cell % columns, cell / columns}; }
    constexpr bool contains(int cell) const { return cell >= 0 && cell < cells(); }
    constexpr bool contains(Point p) const { return p.x >= 0 && p.x < columns && p.y >= 0 && p.y < rows; }

    /// Visits the up to eight cells that touch `cell`, corners included.
    template <typename Visit>
    constexpr void forEachAround(int cell, Visit&& visit) const {
        const Point p = pointOf(cell);
        for (int y = std::max(p.y - 1, 0); y <= std::min(p.y + 1, rows - 1); ++y)
            for (int x = std::max(p.x - 1, 0); x <= std::min(p.x + 1, columns - 1); ++x)
                if (x != p.x || y != p.y)
                    visit(y * columns + x);
    }

    friend constexpr bool operator==(Size, Size) = default;
};

} // namespace puzzlebox
