#include "app/book/ornaments.h"

#include "gamecore/book/layout.h"

#include <QPainter>

namespace puzzlebox::book {

/// The millimetres across what can be printed of A4.
constexpr double unitsAcross = 184;

double unitOf(QSizeF page) {
    return printableArea(page).width() / unitsAcross;
}

void paintBorder(QPainter& painter, const QRectF& area, const QColor& stars) {
    const double unit = area.width() / unitsAcross;
    const auto paintLine = [&](double inset, double width) {
        const double radius = (11 - inset) * unit;
        painter.setPen(roundPen(width * unit));
        painter.drawRoundedRect(area.adjusted(inset * unit, (inset + 7) * unit, -inset * unit, -inset * unit),
                                radius, radius);
    };
    painter.setBrush(Qt::NoBrush);
    paintLine(0.6, 1.1);
    paintLine(3, 0.35);
    const QPointF top(area.center().x(), area.top() + 9 * unit);
    painter.fillRect(QRectF(top - QPointF(27, 4) * unit, QSizeF(54, 8) * unit), Qt::white);
    for (const int place : {-1, 0, 1})
        paintStar(painter, squareAround(top + QPointF(place * 17 * unit, 0), (place == 0 ? 18 : 12) * unit),
                  stars);
}

Lettering headline(double size, bool inColour) {
    static constexpr std::array bright{QColor(240, 84, 79),  QColor(255, 160, 46),  QColor(88, 190, 96),
                                       QColor(62, 160, 238), QColor(170, 118, 232), QColor(250, 120, 176)};
    static constexpr std::array white{QColor(255, 255, 255)};
    return {
        .size = size, .weight = QFont::Black, .fills = inColour ? std::span<const QColor>(bright) : white};
}

} // namespace puzzlebox::book
