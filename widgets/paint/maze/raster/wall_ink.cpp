#include "widgets/paint/maze/raster/wall_ink.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

/// Smooth lines with round ends. Between square cells they lie on whole pixels, to be sharp.
void inkLines(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const Lattice& lattice = walls.maze.lattice;
    const bool snaps = lattice.shape() == Shape::Square;
    const double radius = snaps ? std::round(2 * inkRadius(walls, frame)) / 2 : inkRadius(walls, frame);
    const auto place = [&](QPointF point) {
        const QPointF corner = frame.map(point) - QPointF(radius, radius);
        return (snaps ? QPointF(std::floor(corner.x() + 0.5), std::floor(corner.y() + 0.5)) : corner) +
               QPointF(radius, radius);
    };
    const QRectF area = frame.unmap(coverage.bounds(), snaps ? 0.2 : wallReach);
    forEachStraightWall(walls, area, [&](const QLineF& line) {
        coverage.addLine({place(line.p1()), place(line.p2())}, radius);
    });

    const QPointF hub = frame.map(centreOf(lattice, 0));
    forEachCurvedWall(walls, area, [&](double distance, double from, double to) {
        // Chords that stray a tenth of a pixel from the arc, and are short enough to ink quickly.
        const double pixels = distance * frame.scale;
        const double chord = std::min(std::sqrt(0.8 * pixels), 48.0);
        const int chords = static_cast<int>((to - from) * pixels / chord) + 1;
        QPointF last;
        for (int end = 0; end <= chords; ++end) {
            const double angle = std::lerp(from, to, static_cast<double>(end) / chords);
            const QPointF point = hub + pixels * QPointF(std::cos(angle), std::sin(angle));
            if (end > 0)
                coverage.addLine({last, point}, radius);
            last = point;
        }
    });
}

} // namespace

void inkWalls(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const Shape shape = walls.maze.lattice.shape();
    if (frame.scale < (shape == Shape::Square ? 2 : 4))
        inkShades(coverage, walls, frame);
    else if (shape == Shape::Square && (frame.scale < 20 || walls.look == Look::SolidBlocks))
        inkBlocks(coverage, walls, frame);
    else if (shape == Shape::Circle && frame.scale < 14)
        inkRingDashes(coverage, walls, frame);
    else if ((shape == Shape::Hex || shape == Shape::Triangle) && frame.scale < 32)
        inkStamps(coverage, walls, frame);
    else
        inkLines(coverage, walls, frame);
}

} // namespace puzzlebox::maze
