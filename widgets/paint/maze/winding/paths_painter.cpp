#include "widgets/paint/maze/winding/paths_painter.h"

#include "widgets/paint/art.h"
#include "widgets/paint/maze/raster/curve_ink.h"
#include "widgets/paint/maze/winding/curves.h"
#include "widgets/paint/theme.h"

#include <QPainter>
#include <cmath>

namespace puzzlebox::maze {
namespace {

/// The ink on each side of a path. Narrow paths need more of it for their size.
double edgeWidthOf(const Network& network) {
    return std::min(0.035 + 0.0014 * std::sqrt(network.extent.width() * network.extent.height()), 0.105);
}

QPen flatPen(double width, const QColor& colour) {
    return {colour, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

QPen dashedPen(double width, const QColor& colour, double dash, double gap) {
    QPen pen = flatPen(width, colour);
    pen.setDashPattern({dash / width, gap / width});
    pen.setDashOffset(dash / width);
    return pen;
}

/// Those that the clip shows.
void strokeCurves(QPainter& painter, const std::vector<QPainterPath>& curves, const QPen& pen) {
    const QRectF shown =
        painter.clipBoundingRect().adjusted(-pen.widthF(), -pen.widthF(), pen.widthF(), pen.widthF());
    // Pixels come quickest from many small shapes, and a file is smallest with one.
    QPainterPath whole;
    for (const QPainterPath& curve : curves) {
        if (!paintsPixels(painter))
            whole.addPath(curve);
        else if (!painter.hasClipping() ||
                 shown.intersects(curve.controlPointRect().adjusted(0, 0, 0.01, 0.01)))
            painter.strokePath(curve, pen);
    }
    painter.strokePath(whole, pen);
}

/// They are faint, so that a crayon's line shows over them.
void paintMarks(QPainter& painter, const std::vector<QPainterPath>& curves, const PathStyle& style) {
    const QColor faint = mix(style.fill, style.ink, 0.32);
    if (style.marks == PathStyle::Marks::Dashes)
        strokeCurves(painter, curves, dashedPen(0.07, faint, 0.36, 0.36));
    if (style.marks == PathStyle::Marks::Rails) {
        strokeCurves(painter, curves, flatPen(0.48, faint));
        strokeCurves(painter, curves, flatPen(0.38, style.fill));
        strokeCurves(painter, curves, dashedPen(0.68, faint, 0.07, 0.33));
    }
}

/// As on a map: a parapet on each side, and its shadow on the path below.
void paintBridge(QPainter& painter, const Lattice& lattice, const Bridge& bridge, const PathStyle& style) {
    constexpr double halfLength = 0.95;
    constexpr double parapet = 0.16;
    const double edge = edgeWidthOf(lattice.network());
    // The shadow is see-through, or it would rub out the edge where the path below bends.
    QColor shadow = style.ink;
    shadow.setAlphaF(0.3F);
    painter.strokePath(passagePart(lattice, bridge.under, -1.05, 1.05), flatPen(1, shadow));
    const QPainterPath deck = passagePart(lattice, bridge.over, -halfLength, halfLength);
    painter.strokePath(deck, flatPen(1.02, style.fill));
    paintMarks(painter, {deck}, style);
    const QColor wood = style.verge.isValid() ? style.fill : mix(QColor(196, 120, 66), style.fill, 0.1);
    for (const double side : {-1, 1}) {
        const QPainterPath rail =
            passagePart(lattice, bridge.over, -halfLength, halfLength, side * (0.5 + edge + parapet / 2));
        painter.strokePath(rail, roundPen(parapet + 2 * edge, style.ink));
        painter.strokePath(rail, roundPen(parapet, wood));
        painter.setPen(roundPen(edge, style.ink));
        painter.setBrush(wood);
        for (const double end : {0, 1})
            painter.drawEllipse(rail.pointAtPercent(end), parapet + edge / 2, parapet + edge / 2);
    }
}

} // namespace

void shadeNarrowGaps(QPainter& painter, const Maze& maze, const QColor& shade) {
    constexpr int fine = 110;
    constexpr double widestGap = 3.5;
    const Lattice& lattice = maze.lattice;
    if (lattice.cells() < fine)
        return;
    QPainterPath rungs;
    for (int a = 0; a < lattice.cells(); ++a)
        for (int b = 0; b < a; ++b)
            if (const QPointF gap = lattice.windingCentre(a) - lattice.windingCentre(b);
                QPointF::dotProduct(gap, gap) < widestGap * widestGap && !maze.passageTo(a, b)) {
                rungs.moveTo(lattice.windingCentre(a));
                rungs.lineTo(lattice.windingCentre(b));
            }
    // See-through, since a rung may cross a line of the drawing, and filled as one, or overlaps would darken.
    painter.fillPath(QPainterPathStroker(flatPen(1.4, shade)).createStroke(rungs),
                     QColor(0, 0, 0, 255 - shade.lightness()));
}

void paintPaths(QPainter& painter, const Maze& maze, const PathStyle& style, const std::vector<bool>* shown) {
    const std::vector<QPainterPath> curves = pathCurves(maze, shown);
    const double inked = 1 + 2 * edgeWidthOf(maze.lattice.network());
    QPainterPath whole;
    for (const QPainterPath& curve : curves)
        whole.addPath(curve);
    if (style.verge.isValid())
        strokeRound(painter, maze.lattice, {}, whole, inked + 0.26, style.verge);
    strokeRound(painter, maze.lattice, {}, whole, inked, style.ink);
    strokeRound(painter, maze.lattice, {}, whole, 1, style.fill);
    paintMarks(painter, curves, style);
    for (const Bridge& bridge : maze.lattice.network().bridges) {
        const auto isShown = [&](Link link) {
            return maze.passageTo(link.a, link.b) && (!shown || (*shown)[link.a] || (*shown)[link.b]);
        };
        if (isShown(bridge.over) || isShown(bridge.under))
            paintBridge(painter, maze.lattice, bridge, style);
    }
}

} // namespace puzzlebox::maze
