#include "app/records/remark_marks.h"

#include "widgets/controls/appearance.h"

#include <QPainter>

namespace puzzlebox {

void paintMark(QPainter& painter, Remark::Kind kind, QPointF centre, double radius) {
    const Theme& theme = currentTheme();
    const auto use = [&](const QColor& line, const QBrush& fill) {
        painter.setPen(QPen(line, 0.28, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(fill);
    };
    const QPolygonF diamond({{0, -0.95}, {0.85, 0}, {0, 0.95}, {-0.85, 0}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius, radius);
    switch (kind) {
    case Remark::Kind::Mistake:
        use(theme.red, theme.red);
        painter.drawPolygon(QPolygonF({{0, 0.85}, {-0.85, -0.75}, {0.85, -0.75}}));
        break;
    case Remark::Kind::Guess:
        use(mix(theme.amber, theme.ink, 0.25), theme.amber);
        painter.drawPolygon(diamond);
        break;
    case Remark::Kind::Forced:
        use(theme.dim, theme.window);
        painter.drawPolygon(diamond);
        break;
    case Remark::Kind::Slow:
        use(theme.accent, theme.window);
        painter.drawEllipse(QPointF(), 0.92, 0.92);
        painter.drawPolyline(QPolygonF({{0, -0.48}, {0, 0.05}, {0.38, 0.25}}));
        break;
    case Remark::Kind::Wasted:
        use(theme.dim, Qt::NoBrush);
        painter.drawLine(QPointF(0, -0.55), QPointF(0, 0.55));
        break;
    }
    painter.restore();
}

} // namespace puzzlebox
