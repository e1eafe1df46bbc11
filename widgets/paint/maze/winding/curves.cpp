#include "widgets/paint/maze/winding/curves.h"

#include "gamecore/maze/model/curve.h"
#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/plane.h"

namespace puzzlebox::maze {
namespace {

void lineOnTo(QPainterPath& path, QPointF point) {
    if (const QPointF gap = point - path.currentPosition(); dot(gap, gap) > 1e-6)
        path.lineTo(point);
}

void addCurve(QPainterPath& path, const Lattice& lattice, std::span<const int> cells) {
    const std::vector<QPointF>& places = lattice.network().places;
    path.moveTo(lattice.windingCentre(cells.front()));
    bool isPastCentre = false;
    for (size_t step = 0; step + 1 < cells.size(); ++step) {
        const int cell = cells[step + 1];
        if (const HalfPassage out = HalfPassage::of(lattice, cells[step], cell); !isPastCentre)
            path.quadTo(out.control, out.straight);
        const HalfPassage in = HalfPassage::of(lattice, cell, cells[step]);
        lineOnTo(path, in.straight);
        // The two halves of one parabola are written as one, which halves a PDF.
        isPastCentre = step + 2 < cells.size() &&
                       roundedCorner(places[cells[step]], places[cell], places[cells[step + 2]]) == in.centre;
        if (isPastCentre)
            path.quadTo(places[cell], endOfBend(places[cell], places[cells[step + 2]]));
        else
            path.quadTo(in.control, in.centre);
    }
}

} // namespace

std::vector<QPainterPath> pathCurves(const Maze& maze, const std::vector<bool>* shown) {
    constexpr size_t longestRun = 24;
    const Lattice& lattice = maze.lattice;
    std::vector<QPainterPath> curves;
    std::vector<Sides> left = maze.open;
    for (int cell = 0; shown && cell < lattice.cells(); ++cell)
        forEachSide(maze.open[cell], [&](int side) {
            const int beyond = lattice.neighbour(cell, side);
            if (!(*shown)[cell] || !(*shown)[beyond])
                left[cell] &= ~sideBit(side);
            if ((*shown)[cell] && !(*shown)[beyond]) {
                const HalfPassage half = HalfPassage::of(lattice, cell, beyond);
                curves.emplace_back(half.centre).quadTo(half.control, half.straight);
                lineOnTo(curves.back(), half.middle);
            }
        });
    for (int first = 0; first < lattice.cells(); ++first)
        while (left[first] != 0) {
            std::vector<int> run{first};
            while (left[run.back()] != 0 && run.size() < longestRun) {
                const int side = std::countr_zero(left[run.back()]);
                left[run.back()] &= ~sideBit(side);
                run.push_back(lattice.neighbour(run.back(), side));
                left[run.back()] &= ~sideBit(opposite(side));
            }
            addCurve(curves.emplace_back(), lattice, run);
        }
    return curves;
}

QPainterPath walkCurve(const Lattice& lattice, std::span<const int> cells, const QRectF& near) {
    constexpr double underDeck = 0.9;
    constexpr double longestPassage = std::numeric_limits<double>::infinity();
    QPainterPath path;
    size_t first = 0;
    const auto endRunAt = [&](size_t last) {
        if (last > first)
            addCurve(path, lattice, cells.subspan(first, last - first + 1));
        first = last + 1;
    };
    for (size_t step = 0; step + 1 < cells.size(); ++step) {
        const Link passage{cells[step], cells[step + 1]};
        const QRectF box(lattice.windingCentre(passage.a), lattice.windingCentre(passage.b));
        const auto isUnder = [passage](const Bridge& bridge) {
            return bridge.under.joins(passage.a, passage.b);
        };
        if (passage.a == passage.b || !near.intersects(box.normalized().adjusted(-1, -1, 1, 1))) {
            endRunAt(step);
        } else if (std::ranges::any_of(lattice.network().bridges, isUnder)) {
            endRunAt(step);
            path.addPath(passagePart(lattice, passage, -longestPassage, -underDeck));
            path.addPath(passagePart(lattice, passage, underDeck, longestPassage));
        }
    }
    endRunAt(cells.size() - 1);
    return path;
}

QPainterPath passagePart(const Lattice& lattice, Link passage, double first, double last, double aside) {
    constexpr int pieces = 6;
    const double length = normOf(lattice.windingCentre(passage.b) - lattice.windingCentre(passage.a));
    const auto shareAt = [length](double along) { return std::clamp(0.5 + along / length, 0.0, 1.0); };
    const auto pointAt = [&](double share) { return pointAlong(lattice, passage.a, passage.b, share); };
    QPolygonF points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double share = std::lerp(shareAt(first), shareAt(last), static_cast<double>(piece) / pieces);
        const QPointF heading =
            unitOf(pointAt(std::min(share + 0.01, 1.0)) - pointAt(std::max(share - 0.01, 0.0)));
        points << pointAt(share) + QPointF(-heading.y(), heading.x()) * aside;
    }
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

} // namespace puzzlebox::maze
