#include "gamecore/maze/generate/winding/packing.h"

#include "gamecore/maze/generate/winding/linking.h"

#include <numbers>

namespace puzzlebox::maze {
namespace {

/// Both passages of a bridge are long enough for their ends to keep clear of the other.
constexpr double halfABridge = 0.9;

class Packer {
public:
    Packer(Ground& ground, Random& random) : ground_(ground), random_(random) {}

    /// The lead-in ends where it first has room for a cell.
    bool addGate(const QLineF& inPixels) {
        const QPointF from = inPixels.p1() / ground_.pixelsPerStep;
        const QPointF line = inPixels.p2() / ground_.pixelsPerStep - from;
        constexpr double stride = 0.05;
        for (int strides = 18; strides * stride < normOf(line) + 1.5 && !line.isNull(); ++strides)
            if (const QPointF entry = from + unitOf(line) * strides * stride; ground_.roomAt(entry) >= 0) {
                const bool isApart = isClearOfSpans(from) && isClearOfSpans(entry);
                addSpan(from, entry);
                return isApart;
            }
        return false;
    }

    bool addBridge() {
        const auto middle = anySpot([&](QPointF spot) {
            return ground_.roomAt(spot) > halfABridge + 0.45 && isFarFrom(web_.places, spot, 2.4);
        });
        if (!middle)
            return false;
        const double angle = random_.below(360) * std::numbers::pi / 180;
        const QPointF along = QPointF(std::cos(angle), std::sin(angle)) * halfABridge;
        const QPointF aside(-along.y(), along.x());
        const Link over = addSpan(*middle - along, *middle + along);
        web_.bridges.push_back({over, addSpan(*middle - aside, *middle + aside)});
        return true;
    }

    void addClearings(const Site& site) {
        const double side = std::sqrt(site.picture.width() * site.picture.height()) / ground_.pixelsPerStep;
        const double radius = ground_.clearingRadius = side * 0.04;
        // Between few paths there is room enough already.
        for (int left = std::min(static_cast<int>(side / 2) - 3, 9); left > 0; --left)
            if (const auto spot = anySpot([&](QPointF point) {
                    return ground_.roomAt(point) > radius + std::max(1.0, radius) &&
                           isFarFrom(web_.places, point, radius + 1.8);
                }))
                ground_.clearings.push_back(*spot);
    }

    /// Throws cells wherever one still fits: first along the edge, so that paths follow it.
    void scatter() {
        constexpr double grain = 0.2;
        const QSizeF extent = extentOf(ground_);
        std::vector<QPointF> onEdge;
        std::vector<QPointF> inside;
        const QPointF corner = QPointF(random_.below(100), random_.below(100)) * grain / 100;
        for (int y = 0; y * grain < extent.height(); ++y)
            for (int x = 0; x * grain < extent.width(); ++x) {
                const QPointF spot = corner + QPointF(x, y) * grain;
                if (const double room = ground_.roomAt(spot); room >= -grain / 2)
                    (room < grain / 2 ? onEdge : inside).push_back(spot);
            }
        random_.shuffle(inside);
        Buckets buckets(extent, 1, web_.places);
        for (const auto& [spots, gap] : {std::pair{&onEdge, 0.88}, {&inside, 0.8}})
            for (const QPointF spot : *spots)
                if (!isCrowded(buckets, spot, gap) && isClearOfSpans(spot)) {
                    web_.places.push_back(spot);
                    buckets.add(spot);
                }
    }

    /// Cells push each other apart, and the ground's edge pushes back.
    void evenOut(const Job& job) {
        constexpr double reach = 1.12;
        constexpr int rounds = 12;
        std::vector<QPointF>& places = web_.places;
        for (int round = 0; round < rounds && !job.cancelled(); ++round) {
            const Buckets buckets(extentOf(ground_), reach, places);
            for (int cell = pinned(); cell < web_.cells(); ++cell) {
                QPointF push;
                const auto keepOff = [&](QPointF offset, double wanted) {
                    if (const double squared = dot(offset, offset); squared < wanted * wanted && squared > 0)
                        push += offset * (wanted / std::sqrt(squared) - 1);
                };
                buckets.forEachNear(places[cell],
                                    [&](int other) { keepOff(places[cell] - places[other], reach); });
                for (const auto [a, b] : web_.spans)
                    keepOff(offsetFromLine(places[cell], places[a], places[b]), 0.95);
                places[cell] = ground_.nearestTo(places[cell] + push * 0.4);
            }
        }
    }

    /// Drops the cells that were left too near another or off the ground.
    Web finish() {
        const std::vector<QPointF> loose(web_.places.begin() + pinned(), web_.places.end());
        web_.places.resize(pinned());
        Buckets buckets(extentOf(ground_), 1, web_.places);
        for (const QPointF place : loose)
            if (ground_.roomAt(place) > -0.03 && isClearOfSpans(place) &&
                !isCrowded(buckets, place, clearance)) {
                web_.places.push_back(place);
                buckets.add(place);
            }
        return std::move(web_);
    }

private:
    int pinned() const { return 2 * static_cast<int>(web_.spans.size()); }

    Link addSpan(QPointF from, QPointF to) {
        web_.places.insert(web_.places.end(), {from, to});
        return web_.spans.emplace_back(Link{web_.cells() - 2, web_.cells() - 1});
    }

    bool isClearOfSpans(QPointF point) const {
        return std::ranges::all_of(web_.spans, [&](Link span) {
            return isClearOf(point, web_.places[span.a], web_.places[span.b]);
        });
    }

    static bool isFarFrom(const std::vector<QPointF>& others, QPointF point, double gap) {
        return std::ranges::all_of(others, [&](QPointF other) { return normOf(point - other) >= gap; });
    }

    bool isCrowded(const Buckets& buckets, QPointF point, double gap) const {
        bool crowded = false;
        buckets.forEachNear(point, [&](int other) {
            crowded = crowded || dot(point - web_.places[other], point - web_.places[other]) < gap * gap;
        });
        return crowded;
    }

    template <typename Suits>
    std::optional<QPointF> anySpot(Suits suits) {
        constexpr int throws = 400;
        constexpr int marks = 10'000;
        const QSizeF extent = extentOf(ground_) / marks;
        for (int left = throws; left > 0; --left) {
            const double x = random_.below(marks) * extent.width();
            if (const QPointF spot(x, random_.below(marks) * extent.height()); suits(spot))
                return spot;
        }
        return std::nullopt;
    }

    Ground& ground_;
    Random& random_;
    Web web_;
};

} // namespace

std::optional<Web> pack(Ground& ground, const Site& site, int bridges, Random& random, const Job& job) {
    Packer packer(ground, random);
    if (!packer.addGate(site.in) || !packer.addGate(site.out))
        return std::nullopt;
    for (int bridge = 0; bridge < bridges; ++bridge)
        if (!packer.addBridge())
            return std::nullopt;
    if (site.isLandscape)
        packer.addClearings(site);
    packer.scatter();
    packer.evenOut(job);
    Web web = packer.finish();
    linkNeighbours(web, ground);
    // A scene's stray pieces stay empty, since a stem would cut across its drawing.
    if (site.scene.isEmpty())
        linkPieces(web, job);
    return web;
}

} // namespace puzzlebox::maze
