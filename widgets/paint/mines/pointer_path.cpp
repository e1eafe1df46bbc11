#include "widgets/paint/mines/pointer_path.h"

#include <QPainter>

namespace puzzlebox::mines {
namespace {

constexpr double fadeMs = 1500;
constexpr size_t mostEvents = 400;

void paintArrow(QPainter& painter, QPointF tip, double size, const Theme& theme) {
    const QPolygonF arrow(
        {{0, 0}, {0, 0.86}, {0.21, 0.67}, {0.36, 1}, {0.5, 0.93}, {0.35, 0.62}, {0.62, 0.62}});
    painter.setOpacity(1);
    painter.setPen(QPen(theme.card, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.ink);
    painter.drawPolygon(QTransform(size, 0, 0, size, tip.x(), tip.y()).map(arrow));
}

} // namespace

void paintPointerPath(QPainter& painter, std::span<const Event> events, Size size, const QRectF& board,
                      const Theme& theme) {
    const double cell = board.width() / size.columns;
    const double width = std::clamp(cell / 12, 1.5, 3.0);
    std::optional<QPointF> last;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const Event& event : events.last(std::min(events.size(), mostEvents))) {
        // Some formats put every place off the board in one corner, so only the board's own are drawn.
        if (event.kind != Event::Kind::Pointer || event.pointer.cellIn(size) < 0)
            continue;
        const QPointF at =
            board.topLeft() + QPointF(event.pointer.at.x, event.pointer.at.y) * cell / Pointer::unitsPerCell;
        const QPointF from = std::exchange(last, at).value_or(at);
        const double age = static_cast<double>(events.back().ms - event.ms) / fadeMs;
        if (age >= 1)
            continue;
        painter.setOpacity(1 - age);
        painter.setPen(QPen(theme.amber, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, at);
        const Pointer::Action action = event.pointer.action;
        if (action == Pointer::Action::LeftUp || action == Pointer::Action::MiddleUp ||
            action == Pointer::Action::RightDown) {
            painter.setPen(QPen(action == Pointer::Action::RightDown ? theme.red : theme.accent, width));
            painter.drawEllipse(at, 2.5 * width, 2.5 * width);
        }
    }
    if (last)
        paintArrow(painter, *last, std::clamp(0.6 * cell, 14.0, 26.0), theme);
    painter.restore();
}

} // namespace puzzlebox::mines
