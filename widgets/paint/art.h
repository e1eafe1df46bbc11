#pragma once

#include <QColor>
#include <QImage>
#include <QPen>
#include <QPolygonF>
#include <QRectF>
#include <functional>

class QPainter;

namespace puzzlebox {

/// Whether the painter makes pixels, as opposed to SVG, PDF or a printed page.
bool paintsPixels(const QPainter& painter);

/// The drawing `:/art/NAME.svg`, centred in `rect` and never stretched. Its `currentColor` is `tint`.
void paintArt(QPainter& painter, const QString& name, const QRectF& rect, const QColor& tint = {});

/// The drawing scaled to cover `size`, with what sticks out cut off evenly. Any thread may call it.
QImage renderArt(const QString& name, QSize size, const QColor& tint = {});

/// The text of that drawing, or nothing if there is none.
QString artSource(const QString& name);
/// A drawing's text with each of its colours changed.
QString recoloured(const QString& svg, const std::function<QColor(const QColor&)>& change);

QPen roundPen(double width, const QColor& colour = Qt::black);

/// The corners of a starburst, with a point to the right.
QPolygonF burst(QPointF middle, int points, double outer, double inner);
QRectF squareAround(QPointF middle, double side);
/// The largest rectangle of those proportions in the middle of `room`.
QRectF fitted(QSizeF shape, const QRectF& room);

} // namespace puzzlebox
