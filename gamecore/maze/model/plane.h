#pragma once

#include <QPointF>
#include <algorithm>
#include <cmath>

namespace puzzlebox::maze {

inline double dot(QPointF a, QPointF b) {
    return a.x() * b.x() + a.y() * b.y();
}

inline double normOf(QPointF vector) {
    return std::sqrt(dot(vector, vector));
}

inline QPointF unitOf(QPointF vector) {
    return vector / normOf(vector);
}

/// The cosine of the angle at `corner`: -1 for a straight line through it.
inline double cosineAt(QPointF corner, QPointF a, QPointF b) {
    return dot(a - corner, b - corner) / std::sqrt(dot(a - corner, a - corner) * dot(b - corner, b - corner));
}

/// From the nearest point of the line between `from` and `to`, to `point`.
inline QPointF offsetFromLine(QPointF point, QPointF from, QPointF to) {
    const QPointF line = to - from;
    return point - from - line * std::clamp(dot(point - from, line) / dot(line, line), 0.0, 1.0);
}

/// Where a winding path has rounded the cell at `place`. A long passage is straight for most of its way.
inline QPointF endOfBend(QPointF place, QPointF toward) {
    constexpr double longestBend = 1.4;
    return place + (toward - place) * std::min(0.5, longestBend / normOf(toward - place));
}

/// The middle of that bend, between neighbours at `before` and `after`.
inline QPointF roundedCorner(QPointF before, QPointF place, QPointF after) {
    return (endOfBend(place, before) + place * 2 + endOfBend(place, after)) / 4;
}

} // namespace puzzlebox::maze
