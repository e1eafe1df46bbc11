#include "gamecore/files/tracing.h"

namespace puzzlebox {

QPointF Tracing::pixelOf(QPointF place) const {
    const auto cross = [](QPointF a, QPointF b) { return a.x() * b.y() - a.y() * b.x(); };
    const auto [origin, right, opposite, below] = corners;
    // How far the corners are from a parallelogram tells how much smaller the far sides look.
    const QPointF skew = origin - right + opposite - below;
    const double area = cross(right - opposite, below - opposite);
    const double across = area == 0 ? 0 : cross(skew, below - opposite) / area;
    const double down = area == 0 ? 0 : cross(right - opposite, skew) / area;
    const double x = place.x() / size.columns;
    const double y = place.y() / size.rows;
    return (origin + (right * (1 + across) - origin) * x + (below * (1 + down) - origin) * y) /
           (1 + across * x + down * y);
}

} // namespace puzzlebox
