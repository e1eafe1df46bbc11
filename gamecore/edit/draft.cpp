#include "gamecore/edit/draft.h"

#include <cmath>

namespace puzzlebox {

Stroke filledIn(const Stroke& stroke) {
    constexpr double pointsInACell = 8;
    Stroke points;
    for (const QPointF to : stroke) {
        const QPointF from = points.empty() ? to : points.back();
        const auto steps = static_cast<int>((to - from).manhattanLength() * pointsInACell) + 1;
        for (int step = 1; step <= steps; ++step)
            points.push_back(from + (to - from) * step / steps);
    }
    return points;
}

std::optional<int> Draft::cellAt(QPointF point) const {
    const Point place{static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
    return size().contains(place) ? std::optional(size().cellAt(place)) : std::nullopt;
}

QPointF Draft::centreOf(int cell) const {
    const Point place = size().pointOf(cell);
    return {place.x + 0.5, place.y + 0.5};
}

int Draft::cellBeside(int cell, Point direction) const {
    const Point place = size().pointOf(cell) + direction;
    return size().contains(place) ? size().cellAt(place) : cell;
}

Stroke Draft::strokeFrom(int cell, Point direction, int /*tool*/) const {
    return {centreOf(cell), centreOf(cellBeside(cell, direction))};
}

std::vector<int> Draft::cellsAlong(const Stroke& stroke) const {
    std::vector<int> cells;
    for (const QPointF point : filledIn(stroke))
        if (const auto cell = cellAt(point); cell && (cells.empty() || cells.back() != *cell))
            cells.push_back(*cell);
    return cells;
}

} // namespace puzzlebox
