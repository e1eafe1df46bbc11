#pragma once

#include "gamecore/maze/model/geometry.h"

#include <optional>

class QPainter;
class QPainterPath;

namespace puzzlebox::maze {

/// The room around a maze for its outer wall, in either look.
constexpr double drawingMargin = 0.25;
/// The size of a maze with that room, in cells.
QSizeF drawingExtent(const Lattice& lattice);

/// Places a maze's plane in a painter's or a device's coordinates.
struct Frame {
    QPointF origin;
    double scale = 1; ///< The width of a corridor.

    /// The largest drawing that fits `area`, centred.
    static Frame fitting(const Lattice& lattice, const QRectF& area);

    QPointF map(QPointF point) const { return origin + point * scale; }
    QLineF map(const QLineF& line) const { return {map(line.p1()), map(line.p2())}; }
    QRectF map(const QRectF& box) const { return {map(box.topLeft()), box.size() * scale}; }
    QPainterPath map(const QPainterPath& path) const;
    QPointF unmap(QPointF point) const { return (point - origin) / scale; }
    /// The part of the plane under `area`, grown by `margin` cells all round.
    QRectF unmap(const QRectF& area, double margin) const {
        return QRectF(unmap(area.topLeft()), area.size() / scale).adjusted(-margin, -margin, margin, margin);
    }
};

/// A frame in device pixels, and the pixels that the painter's clip lets through.
struct Screen {
    Frame frame;
    QRect pixels;

    /// Nothing where the device is not made of pixels, or the painter is turned or stretched.
    static std::optional<Screen> of(const QPainter& painter, const Lattice& lattice, const Frame& frame);
};

} // namespace puzzlebox::maze
