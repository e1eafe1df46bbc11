#pragma once

#include <QColor>
#include <QImage>
#include <QRectF>

class QPainter;

namespace puzzlebox {

/// Whether the painter makes pixels, as opposed to SVG, PDF or a printed page.
bool paintsPixels(const QPainter& painter);

/// The drawing `:/art/NAME.svg`, centred in `rect` and never stretched. Its `currentColor` is `tint`.
void paintArt(QPainter& painter, const QString& name, const QRectF& rect, const QColor& tint = {});

/// The drawing scaled to cover `size`, with what sticks out cut off evenly. Any thread may call it.
QImage renderArt(const QString& name, QSize size, const QColor& tint = {});

} // namespace puzzlebox
