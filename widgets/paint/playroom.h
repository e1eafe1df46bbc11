#pragma once

#include "widgets/paint/theme.h"

#include <QRectF>

class QPainter;

/// The look of the child mode.
namespace puzzlebox {

/// What lies behind everything.
QColor playroomColour(const Theme& theme);
/// A bright colour as that theme shows it.
QColor toned(const QColor& colour, const Theme& theme);

/// A drawing with a white edge, as if cut from a sheet. Any thread may call it.
void paintSticker(QPainter& painter, const QString& art, const QRectF& box);

/// `count` square boxes, as large as fit in rows in the middle of `room`.
std::vector<QRectF> boxesIn(const QRectF& room, int count);

} // namespace puzzlebox
