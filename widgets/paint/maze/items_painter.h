#pragma once

#include "widgets/paint/theme.h"

#include <QRectF>

class QPainter;

/// The small things that lie in a maze. Each fills a square box.
namespace puzzlebox::maze {

QColor faded(QColor colour, double opacity);

void paintStar(QPainter& painter, const QRectF& box, const QColor& colour);

/// A key and its door share a colour, and a shape that does not depend on seeing colour.
void paintKey(QPainter& painter, const QRectF& box, int lock, const Theme& theme);
void paintDoor(QPainter& painter, const QRectF& box, int lock, bool unlocked, const Theme& theme);

/// A way that a key may choose.
void paintArrow(QPainter& painter, const QRectF& box, QPointF heading, const Theme& theme);
/// A hint to stand still for a step.
void paintWaitSign(QPainter& painter, const QRectF& box, const Theme& theme);

/// The player and the goal where no character is chosen: a blue ball and a red flag.
void paintPlainPlayer(QPainter& painter, const QRectF& box, const Theme& theme);
void paintPlainGoal(QPainter& painter, const QRectF& box, const Theme& theme);

} // namespace puzzlebox::maze
