#include "widgets/paint/maze/winding/scenery.h"

#include "gamecore/base/random.h"
#include "gamecore/maze/generate/site/depths.h"
#include "gamecore/maze/model/plane.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/winding/curves.h"

#include <QPainter>

namespace puzzlebox::maze {
namespace {

constexpr int zoneCount = 3;

/// Few drawings fill the corners of their box.
double radiusOf(const Prop& prop) {
    const QSizeF half = prop.bounds.size() / 2;
    return (std::hypot(half.width(), half.height()) + std::max(half.width(), half.height())) / 2;
}

struct Spot {
    QPointF place;
    double room = 0;
};

/// The canvas, black where a path or a figure is.
QImage takenGround(const Maze& maze) {
    const Network& network = maze.lattice.network();
    QImage image(canvasOf(layoutOf(network)).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(image.width() / network.extent.width(), image.height() / network.extent.height());
    for (const QPainterPath& curve : pathCurves(maze))
        painter.strokePath(curve, roundPen(1.25));
    for (const Bridge& bridge : network.bridges)
        painter.strokePath(passagePart(maze.lattice, bridge.over, -1, 1), roundPen(2));
    painter.fillRect(network.traveller, Qt::black);
    painter.fillRect(network.goal, Qt::black);
    return image;
}

/// Where a zone has room left, in the canvas's units.
std::vector<Spot> spotsIn(QImage zone, const QImage& taken) {
    QPainter painter(&zone);
    painter.setCompositionMode(QPainter::RasterOp_NotSourceOrDestination);
    painter.drawImage(0, 0, taken);
    painter.end();
    const Depths depths(blackPartOf(zone));
    std::vector<Spot> spots;
    for (int y = 0; y < zone.height(); ++y)
        for (int x = y % 2; x < zone.width(); x += 2)
            if (const double room = depths.at(Point{x, y}); room > 1)
                spots.push_back({{x + 0.5, y + 0.5}, room});
    return spots;
}

class Planter {
public:
    Planter(const Maze& maze, const SceneDrawing& drawing) : random_(fingerprintOf(maze.lattice.network())) {
        const QImage taken = takenGround(maze);
        for (int zone = 1; zone <= zoneCount; ++zone)
            if (std::ranges::count(drawing.props(), zone, &Prop::zone) > 0)
                spots_[zone] = spotsIn(
                    drawing.areaOf(layoutOf(maze.lattice.network()), "zone-" + QString::number(zone), 1),
                    taken);
    }

    std::vector<PlacedProp> planted() && { return std::move(planted_); }

    /// In the roomiest of a few spots, and away from its like.
    bool plant(const Prop& prop) {
        constexpr double smallest = 0.6;
        const double radius = radiusOf(prop);
        std::vector<const Spot*> fitting;
        for (const Spot& spot : spots_[prop.zone])
            if (spot.room >= smallest * radius)
                fitting.push_back(&spot);
        std::pair<double, Spot> best;
        for (int left = 12; left > 0 && !fitting.empty(); --left) {
            const Spot spot = *fitting[random_.below(static_cast<int>(fitting.size()))];
            const double fromItsLike = std::min(distanceFromItsLike(prop, spot.place) / (radius + 8), 4.0);
            const double worth = std::min(spot.room / radius, 1.3) * fromItsLike;
            if (fromItsLike > 2 && worth > best.first)
                best = {worth, spot};
        }
        if (best.first == 0)
            return false;
        const Spot spot = best.second;
        const double scale = std::min(spot.room / radius, 0.9 + random_.below(21) / 100.0);
        QTransform toCanvas = QTransform::fromTranslate(spot.place.x(), spot.place.y());
        toCanvas.scale(random_.below(2) == 0 ? scale : -scale, scale);
        planted_.push_back({prop, toCanvas.translate(-prop.bounds.center().x(), -prop.bounds.center().y())});
        constexpr double breathingRoom = 1.5;
        for (std::vector<Spot>& spots : spots_)
            for (Spot& other : spots)
                other.room =
                    std::min(other.room, normOf(other.place - spot.place) - scale * radius - breathingRoom);
        return true;
    }

private:
    double distanceFromItsLike(const Prop& prop, QPointF place) const {
        double least = std::numeric_limits<double>::max();
        for (const PlacedProp& other : planted_)
            if (other.prop.id == prop.id)
                least = std::min(least, normOf(other.toCanvas.map(prop.bounds.center()) - place));
        return least;
    }

    Random random_;
    std::array<std::vector<Spot>, zoneCount + 1> spots_;
    std::vector<PlacedProp> planted_;
};

} // namespace

std::vector<PlacedProp> sceneryOf(const Maze& maze) {
    const SceneDrawing* drawing = SceneDrawing::of(maze.scene());
    if (!drawing)
        return {};
    Planter planter(maze, *drawing);
    std::vector<Prop> props = drawing->props();
    std::ranges::stable_sort(props, std::greater(), radiusOf);
    // Each gets a place before any gets a second. The small ones then wait, or they would spoil the large
    // gaps.
    constexpr double smallProp = 4.5;
    constexpr int mostOfAKind = 6;
    for (const bool areSmall : {false, true})
        for (int round = 0; round < mostOfAKind; ++round)
            std::erase_if(props, [&](const Prop& prop) {
                return (radiusOf(prop) < smallProp) == areSmall && (!planter.plant(prop) || prop.isOnlyOnce);
            });
    return std::move(planter).planted();
}

std::uint64_t fingerprintOf(const Network& network) {
    std::uint64_t sum = 0;
    for (const QPointF place : network.places)
        sum = Random(sum + qRound(place.x() * 100) + 1'000'000ULL * qRound(place.y() * 100)).next();
    return sum;
}

} // namespace puzzlebox::maze
