#include "widgets/paint/slide/coach_marks.h"

#include "widgets/paint/theme.h"

#include <QLineF>
#include <QPainter>

// The marks lie on a picture, not on the theme's ground, so each has a rim and keeps the light theme's
// colours.

namespace puzzlebox::slide {
namespace {

void paintRing(QPainter& painter, const QRectF& cell, const QColor& colour, const QColor& rim,
               Qt::PenStyle style) {
    const double width = std::clamp(cell.width() * 0.045, 2.0, 7.0);
    const QRectF ring = cell.adjusted(width, width, -width, -width);
    const double radius = cell.width() * 0.06;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(rim, width * 1.6), QPen(colour, width, style, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(ring, radius, radius);
    }
}

double badgeRadius(const QRectF& cell) {
    return std::min(std::max(cell.width() * 0.15, 10.0), cell.width() * 0.24);
}

} // namespace

void paintNextStep(QPainter& painter, const QRectF& cell, QPointF way) {
    const Theme& theme = Theme::light();
    const double radius = badgeRadius(cell);
    painter.save();
    paintRing(painter, cell, theme.accent, theme.onAccent, Qt::SolidLine);
    painter.translate(cell.center() + way * (cell.width() * 0.47 - radius));
    painter.rotate(-QLineF({}, way).angle());
    painter.scale(radius, radius);
    painter.setPen(QPen(theme.onAccent, 0.1));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(QPen(theme.onAccent, 0.2, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF tail : {QPointF(-0.5, 0), QPointF(0.08, -0.42), QPointF(0.08, 0.42)})
        painter.drawLine(tail, QPointF(0.5, 0));
    painter.restore();
}

void paintLessonTile(QPainter& painter, const QRectF& cell) {
    painter.save();
    paintRing(painter, cell, Theme::dark().amber, Theme::light().ink, Qt::SolidLine);
    painter.restore();
}

void paintLessonTarget(QPainter& painter, const QRectF& cell) {
    const double radius = badgeRadius(cell) * 0.75;
    // In a corner, clear of the tile's number.
    const QPointF centre = cell.topRight() + QPointF(-1, 1) * (radius + cell.width() * 0.04);
    painter.save();
    paintRing(painter, cell, Theme::dark().amber, Theme::light().ink, Qt::DashLine);
    painter.setPen(QPen(Theme::light().ink, radius * 0.14));
    painter.setBrush(Theme::dark().amber);
    for (const double share : {1.0, 0.55, 0.12})
        painter.drawEllipse(centre, radius * share, radius * share);
    painter.restore();
}

} // namespace puzzlebox::slide
