#include "gamecore/maze/model/curve.h"

#include "gamecore/maze/model/plane.h"

namespace puzzlebox::maze {

HalfPassage HalfPassage::of(const Lattice& lattice, int cell, int toward) {
    const std::vector<QPointF>& places = lattice.network().places;
    const QPointF straight = endOfBend(places[cell], places[toward]);
    return {lattice.windingCentre(cell), (places[cell] + straight) / 2, straight,
            (places[cell] + places[toward]) / 2};
}

QPointF HalfPassage::at(double share) const {
    const double bend = normOf(straight - centre);
    const double line = normOf(middle - straight);
    const double along = share * (bend + line);
    if (along > bend && line > 0)
        return straight + (middle - straight) * (along - bend) / line;
    const double t = along / bend;
    return centre * (1 - t) * (1 - t) + control * 2 * t * (1 - t) + straight * t * t;
}

} // namespace puzzlebox::maze
