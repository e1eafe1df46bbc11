#include "widgets/paint/maze/geometry/maze_frame.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {

QSizeF drawingExtent(const Lattice& lattice) {
    return extentOf(lattice) + QSizeF(2, 2) * drawingMargin;
}

Frame Frame::fitting(const Lattice& lattice, const QRectF& area) {
    const QSizeF drawing = drawingExtent(lattice);
    const double scale = std::min(area.width() / drawing.width(), area.height() / drawing.height());
    const QSizeF half = extentOf(lattice) * scale / 2;
    return {area.center() - QPointF(half.width(), half.height()), scale};
}

QPainterPath Frame::map(const QPainterPath& path) const {
    return QTransform(scale, 0, 0, scale, origin.x(), origin.y()).map(path);
}

std::optional<Screen> Screen::of(const QPainter& painter, const Lattice& lattice, const Frame& frame) {
    const QTransform toDevice = painter.deviceTransform();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toDevice.type() > QTransform::TxScale ||
        toDevice.m11() <= 0 || !qFuzzyCompare(toDevice.m11(), toDevice.m22()))
        return std::nullopt;
    const Frame onDevice{toDevice.map(frame.origin), frame.scale * toDevice.m11()};
    // The engine's device is the whole surface, where a widget's painter has only a part of it.
    const QPaintDevice& surface = *painter.paintEngine()->paintDevice();
    QRectF shown(0, 0, surface.width(), surface.height());
    if (painter.hasClipping())
        shown &= toDevice.mapRect(painter.clipBoundingRect());
    if (const QRegion dirty = painter.paintEngine()->systemClip(); !dirty.isEmpty())
        shown &= dirty.boundingRect();
    const double margin = onDevice.scale / 2 + 2;
    shown &= QRectF(onDevice.origin, extentOf(lattice) * onDevice.scale)
                 .adjusted(-margin, -margin, margin, margin);
    return Screen{onDevice, shown.toAlignedRect()};
}

} // namespace puzzlebox::maze
