#include "widgets/paint/maze/route_painter.h"

#include "widgets/paint/art.h"
#include "widgets/paint/maze/raster/curve_ink.h"
#include "widgets/paint/maze/raster/wall_ink.h"
#include "widgets/paint/maze/winding/curves.h"

#include <QPainter>
#include <QPainterPath>
#include <cmath>

namespace puzzlebox::maze {
namespace {

/// Visits the points after the first on a step's way. Only a circle's steps need more than one.
template <typename Visit>
void traceStep(const Lattice& lattice, std::span<const int> route, size_t step, Visit visit) {
    const int parts = lattice.shape() != Shape::Circle ? 1 : (lattice.rowOf(route[step]) < 6 ? 8 : 2);
    for (int part = 1; part <= parts; ++part)
        visit(pointAlong(lattice, route, step, static_cast<double>(part) / parts));
}

/// Which cells are in or near a part of the plane, answered without trigonometry.
class NearbyCells {
public:
    NearbyCells(const Lattice& lattice, const QRectF& area) {
        const std::vector<Run> runs = runsWithin(lattice, area);
        if (runs.empty())
            return;
        first_ = lattice.rowStart(runs.front().row);
        isNear_.resize(lattice.rowStart(runs.back().row + 1) - first_);
        for (const Run& run : runs)
            std::fill_n(isNear_.begin() + (lattice.rowStart(run.row) - first_ + run.first),
                        run.end - run.first, true);
    }

    bool contains(int cell) const {
        return static_cast<size_t>(cell - first_) < isNear_.size() && isNear_[cell - first_];
    }

private:
    int first_ = 0;
    std::vector<bool> isNear_;
};

void inkBand(Coverage& coverage, const Lattice& lattice, const Frame& frame, const Band& band) {
    const double radius = std::max(band.width * frame.scale / 2, 0.75);
    // In a reduced image several steps go at once. A winding way takes many to get a few pixels far.
    const bool isExact = frame.scale >= 3 && !isReduced(lattice.shape(), frame.scale);
    const size_t stride = isExact ? 1 : static_cast<size_t>(std::pow(std::min(8 / frame.scale, 30.0), 1.6));
    const NearbyCells nearby(lattice, frame.unmap(coverage.bounds(), 2.0 * stride));
    // A long band is mostly far from the clip, where it is passed over in leaps.
    const size_t leap = band.cells.size() > 10'000 ? 32 : 0;
    const NearbyCells withinALeap(lattice, frame.unmap(coverage.bounds(), 2.0 * stride * (leap + 1)));
    const bool isSmooth = frame.scale >= 16;
    QPointF last;
    const auto lineTo = [&](QPointF point) {
        const QLineF line(std::exchange(last, frame.map(point)), frame.map(point));
        if (isSmooth)
            coverage.addLine(line, radius);
        else
            coverage.addDash(line, radius);
    };
    bool joined = false;
    for (size_t step = 0; step + 1 < band.cells.size(); step += stride) {
        const int from = band.cells[step];
        const bool wasJoined = std::exchange(joined, nearby.contains(from));
        if (!joined) {
            step += withinALeap.contains(from) ? 0 : leap * stride;
            continue;
        }
        if (!wasJoined)
            last = frame.map(isSmooth ? pointAlong(lattice, band.cells, step, 0) : centreOf(lattice, from));
        if (isSmooth)
            traceStep(lattice, band.cells, step, lineTo);
        else
            lineTo(centreOf(lattice, band.cells[std::min(step + stride, band.cells.size() - 1)]));
    }
    last = frame.map(centreOf(lattice, band.cells.back()));
    std::ranges::for_each(band.onward, lineTo);
}

void paintWindingBand(QPainter& painter, const Lattice& lattice, const Frame& frame, const Band& band,
                      const QColor& colour) {
    const QRectF whole({}, extentOf(lattice));
    QPainterPath path = walkCurve(lattice, band.cells,
                                  painter.hasClipping() ? frame.unmap(painter.clipBoundingRect(), 1) : whole);
    if (!band.onward.empty())
        path.moveTo(centreOf(lattice, band.cells.back()));
    for (const QPointF point : band.onward)
        path.lineTo(point);
    strokeRound(painter, lattice, frame, path, band.width, colour);
}

} // namespace

QPainterPath bandPath(const Lattice& lattice, const Band& band) {
    if (band.cells.empty())
        return {};
    QPainterPath path(centreOf(lattice, band.cells.front()));
    for (size_t step = 0; step + 1 < band.cells.size(); ++step)
        traceStep(lattice, band.cells, step, [&](QPointF point) { path.lineTo(point); });
    for (const QPointF point : band.onward)
        path.lineTo(point);
    return path;
}

void paintBand(QPainter& painter, const Lattice& lattice, const Frame& frame, const Band& band,
               const QColor& colour) {
    if (band.cells.empty() || (band.cells.size() == 1 && band.onward.empty()))
        return;
    if (lattice.isWinding())
        return paintWindingBand(painter, lattice, frame, band, colour);
    const auto screen = Screen::of(painter, lattice, frame);
    if (!screen)
        return painter.strokePath(frame.map(bandPath(lattice, band)),
                                  roundPen(band.width * frame.scale, colour));
    // A band reaches no farther from its first cell than its length.
    const double reach = (2.0 * (band.cells.size() + band.onward.size()) + 2) * screen->frame.scale;
    const QPointF first = screen->frame.map(centreOf(lattice, band.cells.front()));
    const QRect pixels =
        (QRectF(first, first).adjusted(-reach, -reach, reach, reach) & screen->pixels).toAlignedRect();
    if (pixels.isEmpty())
        return;
    Coverage coverage(pixels);
    inkBand(coverage, lattice, screen->frame, band);
    coverage.paint(painter, colour);
}

} // namespace puzzlebox::maze
