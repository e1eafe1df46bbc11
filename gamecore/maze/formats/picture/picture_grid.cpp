#include "gamecore/maze/formats/picture/picture_grid.h"

#include <cmath>

namespace puzzlebox::maze::scan {
namespace {

constexpr double thinWall = 0.4;
/// In pitches: how far from its place in the rhythm an edge is looked for.
constexpr double farthestStray = 0.3;
constexpr double cellsBetweenKnots = 2.5;

/// The middle of the densest `width` of those places that lie within `reach` of `place`.
std::optional<double> crowdNear(const std::vector<double>& sorted, double place, double reach, double width,
                                double least) {
    const auto end = std::ranges::upper_bound(sorted, place + reach);
    std::span<const double> best;
    auto from = std::ranges::lower_bound(sorted, place - reach);
    for (auto to = from; to < end; ++to) {
        while (*to - *from > width)
            ++from;
        if (to - from >= std::ssize(best))
            best = {from, to + 1};
    }
    if (best.empty() || static_cast<double>(best.size()) < least)
        return std::nullopt;
    return best[best.size() / 2];
}

} // namespace

PictureGrid::PictureGrid(const Drawing& drawing, const std::array<Rhythm, 2>& rhythms)
    : slant_(drawing.slant), box_(drawing.box), rhythms_(rhythms) {
    const auto knotsIn = [](double cells) {
        return 2 + static_cast<int>(std::min(cells / cellsBetweenKnots, 40.0));
    };
    knots_ = {knotsIn(box_.width() / rhythms[0].pitch), knotsIn(box_.height() / rhythms[1].pitch)};
    if (!slant_.isUpright() && rhythms[0].pitch > 6)
        for (int round = 0; round < 3; ++round)
            measureDrift(drawing.edges);
    for (const int axis : {0, 1})
        placeBands(drawing.edges, axis);
}

std::optional<PictureGrid> PictureGrid::of(const Drawing& drawing, const std::array<Rhythm, 2>& rhythms) {
    PictureGrid grid(drawing, rhythms);
    for (const std::vector<double>& edges : grid.edges_)
        if (edges.size() < 4 || std::ranges::adjacent_find(edges, std::greater_equal()) != edges.end())
            return std::nullopt;
    if (!grid.explains(drawing.edges, 0) || !grid.explains(drawing.edges, 1))
        return std::nullopt;
    return grid;
}

bool PictureGrid::hasThinWalls() const {
    return rhythms_[0].thickness + rhythms_[1].thickness < thinWall * (rhythms_[0].pitch + rhythms_[1].pitch);
}

bool PictureGrid::isEven() const {
    return std::ranges::all_of(rhythms_, [](const Rhythm& rhythm) {
        return rhythm.isOfSquares() || std::abs(rhythm.thickness / rhythm.pitch - 0.5) < 0.1;
    });
}

QRectF PictureGrid::boxOf(Point block) const {
    const QRectF box(QPointF(edges_[0][block.x], edges_[1][block.y]),
                     QPointF(edges_[0][block.x + 1], edges_[1][block.y + 1]));
    return box.translated(driftAt(box.center()));
}

template <typename Visit>
void PictureGrid::forEachKnotAround(QPointF flat, Visit visit) const {
    const double x = std::clamp((flat.x() - box_.left()) / box_.width(), 0.0, 0.9999) * (knots_.columns - 1);
    const double y = std::clamp((flat.y() - box_.top()) / box_.height(), 0.0, 0.9999) * (knots_.rows - 1);
    for (const Point corner : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const Point knot = corner + Point{static_cast<int>(x), static_cast<int>(y)};
        visit(knots_.cellAt(knot), (1 - std::abs(x - knot.x)) * (1 - std::abs(y - knot.y)));
    }
}

QPointF PictureGrid::driftAt(QPointF flat) const {
    QPointF drift;
    if (!drifts_.empty())
        forEachKnotAround(flat, [&](int knot, double weight) { drift += drifts_[knot] * weight; });
    return drift;
}

void PictureGrid::measureDrift(const Edges& edges) {
    drifts_.resize(knots_.cells());
    for (const int axis : {0, 1}) {
        const Rhythm& rhythm = rhythms_[axis];
        std::vector<double> sums(knots_.cells());
        // A knot with few edges near it moves little.
        std::vector<double> weights(knots_.cells(), 0.3 * rhythm.pitch * edges.share);
        for (const int side : {0, 1})
            for (const QPointF edge : edges.places[axis][side]) {
                const QPointF flat = slant_.flatOf(edge);
                const double stray = std::remainder(
                    along(flat - driftAt(flat), axis) - rhythm.first - side * rhythm.thickness, rhythm.pitch);
                if (std::abs(stray) < farthestStray * rhythm.pitch)
                    forEachKnotAround(flat, [&](int knot, double weight) {
                        sums[knot] += weight * stray;
                        weights[knot] += weight;
                    });
            }
        for (int knot = 0; knot < knots_.cells(); ++knot)
            (axis == 0 ? drifts_[knot].rx() : drifts_[knot].ry()) += sums[knot] / weights[knot];
    }
}

/// A scaled picture rounds each edge to a pixel, and an outer wall may be thicker, so each is looked for.
void PictureGrid::placeBands(const Edges& edges, int axis) {
    const double pitch = rhythms_[axis].pitch;
    const double first = rhythms_[axis].first;
    const double thickness = rhythms_[axis].thickness;
    const int sides = rhythms_[axis].isOfSquares() ? 1 : 2;
    std::array<std::vector<double>, 2> found;
    for (const int side : {0, 1})
        for (const QPointF edge : edges.places[axis][side]) {
            const QPointF flat = slant_.flatOf(edge);
            if (!rhythms_[axis].isHairline)
                found[side % sides].push_back(along(flat - driftAt(flat), axis));
        }
    for (std::vector<double>& places : found)
        std::ranges::sort(places);
    const auto placeOf = [&](int band) {
        const int side = std::abs(band % sides);
        const int wall = (band - side) / sides;
        return first + wall * pitch + side * thickness;
    };
    const auto middleOf = [&](int band) { return (placeOf(band) + placeOf(band + 1)) / 2; };
    const double slack = hasThinWalls() ? farthestStray * pitch : 0;
    const double low = along(box_.topLeft(), axis) - slack;
    const double high = along(box_.bottomRight(), axis) + slack;
    const int step = hasThinWalls() ? 2 : 1;
    int band = sides * static_cast<int>(std::floor((low - first) / pitch) - 1);
    while (middleOf(band) < low)
        band += step;
    int last = band;
    while (middleOf(last + step) < high)
        last += step;
    for (; band <= last + 1; ++band)
        edges_[axis].push_back(crowdNear(found[std::abs(band % sides)], placeOf(band),
                                         std::max(0.49, farthestStray * pitch), std::max(0.9, pitch / 12),
                                         0.3 * pitch * edges.share)
                                   .value_or(placeOf(band)));
    // A hairline may lie in one pixel here and in the next one there.
    for (size_t wall = 0; hasThinWalls() && wall + 1 < edges_[axis].size(); wall += 2)
        if (const std::span pair(&edges_[axis][wall], 2); pair[1] - pair[0] < thickness / 2) {
            pair[0] = (pair[0] + pair[1] - thickness) / 2;
            pair[1] = pair[0] + thickness;
        }
}

/// Whether most edges lie at a band's, or else nearly all there or along the middle of a corridor.
bool PictureGrid::explains(const Edges& edges, int axis) const {
    constexpr size_t mostAsked = 500;
    const std::vector<double>& bands = edges_[axis];
    const double pitch = rhythms_[axis].pitch;
    const double near = 0.7 + pitch / 12;
    double count = 0;
    double atWalls = 0;
    double atMiddles = 0;
    for (const std::vector<QPointF>& places : edges.places[axis])
        for (size_t index = 0; index < places.size(); index += 1 + places.size() / mostAsked, ++count) {
            const QPointF flat = slant_.flatOf(places[index]);
            const double place = along(flat - driftAt(flat), axis);
            const auto after = std::upper_bound(bands.begin() + 1, bands.end() - 1, place);
            if (std::min(std::abs(place - after[-1]), std::abs(place - *after)) < near)
                ++atWalls;
            else if (hasThinWalls() && std::abs(place - (after[-1] + *after) / 2) < near + pitch / 16)
                ++atMiddles;
        }
    return atWalls >= 0.8 * count || atWalls + atMiddles >= 0.92 * count;
}

} // namespace puzzlebox::maze::scan
