#include "widgets/paint/maze/raster/curve_ink.h"

#include "widgets/paint/art.h"
#include "widgets/paint/maze/raster/coverage.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {

void strokeRound(QPainter& painter, const Lattice& lattice, const Frame& frame, const QPainterPath& path,
                 double width, const QColor& colour) {
    const auto screen = Screen::of(painter, lattice, frame);
    if (!screen)
        return painter.strokePath(frame.map(path), roundPen(width * frame.scale, colour));
    const QPainterPath onScreen = screen->frame.map(path);
    const double radius = width * screen->frame.scale / 2;
    const QRect pixels =
        (onScreen.controlPointRect() + QMarginsF(1, 1, 1, 1) * (radius + 1)).toAlignedRect() & screen->pixels;
    if (pixels.isEmpty())
        return;
    Coverage coverage(pixels);
    for (const QPolygonF& run : onScreen.toSubpathPolygons())
        for (qsizetype point = 1; point < run.size(); ++point)
            coverage.addLine({run[point - 1], run[point]}, radius);
    coverage.paint(painter, colour);
}

} // namespace puzzlebox::maze
