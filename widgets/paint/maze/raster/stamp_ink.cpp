// Hexagons and triangles come in a few kinds, and a cell's walls in a few combinations. So each is inked
// once for each quarter-pixel position, and after that only copied.
#include "widgets/paint/maze/raster/wall_ink.h"

#include <QPolygonF>
#include <QThreadStorage>
#include <cmath>
#include <memory>

namespace puzzlebox::maze {
namespace {

constexpr int phases = 4;
/// Positions are moved this many pixels into the positive, where a cast rounds down.
constexpr int lift = 1024;

/// What decides how a cell's walls look.
struct Style {
    Shape shape = Shape::Square;
    double scale = 0;
    double radius = 0;

    bool matches(const Style& other) const {
        return shape == other.shape && qFuzzyCompare(scale, other.scale) &&
               qFuzzyCompare(radius, other.radius);
    }
};

/// The walls of the cell at `place`, when its column and row begin at `corner`.
Coverage prepare(const Lattice& lattice, const Style& style, Point place, Sides sides, QPointF corner) {
    const QSizeF pitch = pitchOf(style.shape) * style.scale;
    const Frame frame{corner - QPointF(place.x * pitch.width(), place.y * pitch.height()), style.scale};
    std::vector<QLineF> lines;
    QPolygonF ends;
    forEachSide(sides, [&](int side) {
        lines.push_back(frame.map(borderOf(lattice, place, side)));
        ends << lines.back().p1() << lines.back().p2();
    });
    const double radius = style.radius;
    Coverage stamp(ends.boundingRect().adjusted(-radius, -radius, radius, radius).toAlignedRect());
    for (const QLineF& line : lines)
        stamp.addLine(line, radius);
    return stamp;
}

using Stamps = std::vector<std::unique_ptr<Coverage>>;

/// They outlive a call, because a pan asks for the same again.
Stamps& stampsFor(const Style& style) {
    static QThreadStorage<std::pair<Style, Stamps>> remembered;
    auto& [lastStyle, stamps] = remembered.localData();
    if (!std::exchange(lastStyle, style).matches(style)) {
        stamps.clear();
        stamps.resize(2 * phases * phases * 256);
    }
    return stamps;
}

} // namespace

void inkStamps(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const Lattice& lattice = walls.maze.lattice;
    const Style style{lattice.shape(), frame.scale, inkRadius(walls, frame)};
    Stamps& stamps = stampsFor(style);
    const QSizeF pitch = pitchOf(style.shape) * frame.scale * phases;
    const QPointF origin = (frame.origin + QPointF(lift, lift)) * phases + QPointF(0.5, 0.5);
    for (const Run& run : runsWithin(lattice, frame.unmap(coverage.bounds(), wallReach))) {
        const std::array outlines{lattice.outline({0, run.row}), lattice.outline({1, run.row})};
        const auto down = static_cast<unsigned>(origin.y() + run.row * pitch.height());
        for (int x = run.first; x < run.end; ++x) {
            const Sides sides = walls.paintedBy(lattice.rowStart(run.row) + x, outlines[x & 1]);
            if (sides == 0)
                continue;
            const auto across = static_cast<unsigned>(origin.x() + x * pitch.width());
            const int kind = (style.shape == Shape::Hex ? run.row : run.row + x) & 1;
            auto& stamp = stamps[((kind * phases + down % phases) * phases + across % phases) * 256 + sides];
            if (!stamp)
                stamp = std::make_unique<Coverage>(prepare(lattice, style, {x, run.row}, sides,
                                                           QPointF(across % phases, down % phases) / phases));
            coverage.addStamp(*stamp, QPoint(static_cast<int>(across / phases) - lift,
                                             static_cast<int>(down / phases) - lift));
        }
    }
}

} // namespace puzzlebox::maze
