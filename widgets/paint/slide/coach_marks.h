#pragma once

#include <QRectF>

class QPainter;

namespace puzzlebox::slide {

/// On the tile to move next: a ring, and an arrow along `way`, which is one cell long.
void paintNextStep(QPainter& painter, const QRectF& cell, QPointF way);
/// On the tile that a lesson is about: a solid ring.
void paintLessonTile(QPainter& painter, const QRectF& cell);
/// On the cell that it is heading for: a dashed ring and a target.
void paintLessonTarget(QPainter& painter, const QRectF& cell);

} // namespace puzzlebox::slide
