#include "widgets/parts/card.h"

#include "widgets/parts/appearance.h"

#include <QPainter>

namespace puzzlebox {

void paintCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge, double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(edge.isValid() ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
    painter.restore();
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
