#include "widgets/controls/card.h"

#include "widgets/controls/appearance.h"

#include <QPainter>
#include <QPixmapCache>
#include <QtMath>

namespace puzzlebox {
namespace {

void drawCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge, double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(edge.isValid() ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
    painter.restore();
}

/// A card with nothing but its four corners, each `corner` wide.
QPixmap cornersOf(int corner, int ratio, const QColor& fill, const QColor& edge, double radius) {
    const QString key =
        QString::asprintf("card %x %x %g %d", fill.rgba(), edge.isValid() ? edge.rgba() : 0, radius, ratio);
    QPixmap corners;
    if (!QPixmapCache::find(key, &corners)) {
        corners = QPixmap(QSize(2, 2) * corner * ratio);
        corners.setDevicePixelRatio(ratio);
        corners.fill(Qt::transparent);
        QPainter painter(&corners);
        drawCard(painter, QRectF(0, 0, 2 * corner, 2 * corner), fill, edge, radius);
        painter.end();
        QPixmapCache::insert(key, corners);
    }
    return corners;
}

} // namespace

// A smooth outline is slow to draw, so a card on whole pixels is put together from corners and boxes.
void paintCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge, double radius) {
    const QRect box = rect.toRect();
    const int corner = qCeil(radius) + 1;
    const QTransform toDevice = painter.deviceTransform();
    const int ratio = qRound(toDevice.m11());
    if (box != rect || std::min(box.width(), box.height()) < 2 * corner ||
        toDevice != QTransform(ratio, 0, 0, ratio, qRound(toDevice.dx()), qRound(toDevice.dy())))
        return drawCard(painter, rect, fill, edge, radius);

    const QPixmap corners = cornersOf(corner, ratio, fill, edge, radius);
    const QSize side(corner, corner);
    for (const int right : {0, 1})
        for (const int low : {0, 1})
            painter.drawPixmap(
                QRect(box.topLeft() + QPoint(right * (box.width() - corner), low * (box.height() - corner)),
                      side),
                corners, QRect(QPoint(right, low) * corner * ratio, side * ratio));
    const QRect tall = box.adjusted(corner, 0, -corner, 0);
    const QRect wide = box.adjusted(0, corner, 0, -corner);
    for (const QRect& part : QRegion(tall) + wide)
        painter.fillRect(part, fill);
    if (edge.isValid())
        for (const QRect& part : QRegion(tall) + wide - box.adjusted(1, 1, -1, -1))
            painter.fillRect(part, edge);
}

Card::Card(QWidget* parent) : QWidget(parent) {
    // A click on a card that floats over a board is not a move.
    setAttribute(Qt::WA_NoMousePropagation);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    paintCard(painter, rect(), theme.card, floating_ ? mix(theme.line, theme.ink, 0.4) : theme.line);
}

} // namespace puzzlebox
