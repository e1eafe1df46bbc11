#include "widgets/paint/maze/raster/wall_ink.h"

namespace puzzlebox::maze {
namespace {

/// Walls between square cells lie on whole pixels, to be sharp: a box, with a disc at each end.
void inkRoundedBars(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const int thickness = static_cast<int>(std::lround(2 * inkRadius(walls, frame)));
    const double radius = thickness / 2.0;
    Coverage disc({0, 0, thickness, thickness});
    disc.addLine({radius, radius, radius, radius}, radius);
    const auto discAt = [&](QPointF point) {
        const QPointF corner = frame.map(point) + QPointF(1, 1) * (0.5 - radius);
        return QPoint(static_cast<int>(std::floor(corner.x())), static_cast<int>(std::floor(corner.y())));
    };
    forEachStraightWall(walls, frame.unmap(coverage.bounds(), 0.2), [&](const QLineF& line) {
        const QPoint from = discAt(line.p1());
        const QPoint to = discAt(line.p2());
        const QPoint inward = (line.dx() > 0 ? QPoint(1, 0) : QPoint(0, 1)) * (thickness / 2);
        coverage.addBox({from + inward, to + disc.bounds().bottomRight() - inward});
        coverage.addStamp(disc, from);
        coverage.addStamp(disc, to);
    });
}

/// Smooth lines with round ends, for the cells in `area`.
void inkLines(Coverage& coverage, const Walls& walls, const Frame& frame, const QRectF& area) {
    const Lattice& lattice = walls.maze.lattice;
    const double radius = inkRadius(walls, frame);
    forEachStraightWall(walls, area, [&](const QLineF& line) { coverage.addLine(frame.map(line), radius); });

    const QPointF hub = frame.map(centreOf(lattice, 0));
    forEachCurvedWall(walls, area, [&](double distance, double from, double to) {
        // Chords that stray a tenth of a pixel from the arc, and are short enough to ink quickly.
        const double pixels = distance * frame.scale;
        forEachChord(from, to, std::min(std::sqrt(0.8 * pixels), 48.0) / pixels,
                     [&](QPointF first, QPointF second) {
                         coverage.addLine({hub + first * pixels, hub + second * pixels}, radius);
                     });
    });
}

} // namespace

void inkWalls(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const Shape shape = walls.maze.lattice.shape();
    const QRectF area = frame.unmap(coverage.bounds(), wallReach);
    if (isReduced(shape, frame.scale)) {
        inkShades(coverage, walls, frame);
    } else if (shape == Shape::Square) {
        (frame.scale < 20 || walls.look == Look::SolidBlocks ? inkBlocks : inkRoundedBars)(coverage, walls,
                                                                                           frame);
    } else if (shape != Shape::Circle && frame.scale < 80) {
        inkStamps(coverage, walls, frame);
    } else if (shape == Shape::Circle && frame.scale < 26) {
        inkRingDashes(coverage, walls, frame);
        const QPointF reach = QPointF(1, 1) * outerRadius(firstDashedRing - 1);
        const QPointF hub = centreOf(walls.maze.lattice, 0);
        if (const QRectF middle = area & QRectF(hub - reach, hub + reach); !middle.isEmpty())
            inkLines(coverage, walls, frame, middle);
    } else {
        inkLines(coverage, walls, frame, area);
    }
}

} // namespace puzzlebox::maze
