#include "widgets/paint/maze/items_painter.h"

#include "widgets/paint/art.h"

#include <QPainter>
#include <QPainterPath>
#include <cmath>
#include <numbers>

namespace puzzlebox::maze {
namespace {

/// While it lives, the painter's coordinates run from -1 to 1 across a box.
class InBox {
public:
    InBox(QPainter& painter, const QRectF& box) : painter_(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(box.center());
        painter.scale(box.width() / 2, box.height() / 2);
        painter.setPen(Qt::NoPen);
    }
    ~InBox() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(InBox)

private:
    QPainter& painter_;
};

QColor lockColour(int lock, const Theme& theme) {
    return std::array{theme.green, theme.numbers[3], mix(theme.amber, theme.red, 0.5), theme.accent}[lock];
}

/// A circle, a triangle, a square or a heart, about `size` from its middle to its edge.
QPainterPath lockShape(int lock, QPointF middle, double size) {
    QPainterPath path;
    switch (lock) {
    case 0: path.addEllipse({0, 0}, 1, 1); break;
    case 1: path.addPolygon(QPolygonF({{0, -1.1}, {1.15, 0.85}, {-1.15, 0.85}})); break;
    case 2: path.addRect(-0.88, -0.88, 1.76, 1.76); break;
    default:
        path.moveTo(0, 1.05);
        path.cubicTo(-2.0, -0.35, -0.6, -1.6, 0, -0.5);
        path.cubicTo(0.6, -1.6, 2.0, -0.35, 0, 1.05);
    }
    path.closeSubpath();
    return QTransform(size, 0, 0, size, middle.x(), middle.y()).map(path);
}

/// Turns what points right so that it points along `heading`.
QTransform turnedTo(QPointF heading) {
    return QTransform().rotate(-QLineF({}, heading).angle());
}

} // namespace

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

void paintStar(QPainter& painter, const QRectF& box, const QColor& colour) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double radius = corner % 2 == 0 ? 0.9 : 0.43;
        star << QPointF(radius * std::sin(angle), 0.07 - radius * std::cos(angle));
    }
    const InBox inBox(painter, box);
    painter.setPen(roundPen(0.16, colour));
    painter.setBrush(colour);
    painter.drawPolygon(star);
}

void paintKey(QPainter& painter, const QRectF& box, int lock, const Theme& theme) {
    const InBox inBox(painter, box);
    const QColor colour = lockColour(lock, theme);
    const QPointF bow(0, -0.42);
    painter.setPen(roundPen(0.2, colour));
    painter.drawLines(QList<QLineF>{{0, 0, 0, 0.86}, {0, 0.86, 0.36, 0.86}, {0, 0.52, 0.28, 0.52}});
    painter.setPen(roundPen(0.12, colour));
    painter.setBrush(colour);
    painter.drawPath(lockShape(lock, bow, 0.46));
    painter.fillPath(lockShape(lock, bow, 0.2), theme.card);
}

void paintDoor(QPainter& painter, const QRectF& box, int lock, bool unlocked, const Theme& theme) {
    const InBox inBox(painter, box);
    const QColor colour = unlocked ? mix(theme.card, lockColour(lock, theme), 0.5) : lockColour(lock, theme);
    QPainterPath arch({-0.76, 0.9});
    arch.arcTo(-0.76, -0.92, 1.52, 1.52, 180, -180);
    arch.lineTo(0.76, 0.9);
    painter.setPen(roundPen(0.16, colour));
    painter.setBrush(unlocked ? QBrush() : QBrush(colour));
    painter.drawPath(arch);
    if (!unlocked) {
        painter.drawLine(QLineF(-0.76, 0.9, 0.76, 0.9));
        painter.fillPath(lockShape(lock, {0, 0.05}, 0.42), theme.card);
    }
}

PathPlace pathPlaceOf(const Maze& maze, int cell, const Frame& frame, double leastWidth) {
    const QPointF centre = centreOf(maze.lattice, cell);
    const int next = maze.lattice.neighbour(cell, std::countr_zero(maze.inner[cell]));
    return {frame.map(centre), pointAlong(maze.lattice, cell, next, 0.1) - centre,
            std::max(frame.scale, leastWidth)};
}

void paintBarrier(QPainter& painter, const PathPlace& place, int lock, bool unlocked, const Theme& theme) {
    const InBox inBox(painter, squareAround(place.middle, place.width));
    const QTransform upright = painter.transform();
    painter.setTransform(turnedTo(place.heading), true);
    painter.setPen(roundPen(0.08, theme.ink));
    painter.setBrush(lockColour(lock, theme));
    if (unlocked) {
        for (const double y : {-1.0, 0.84})
            painter.drawRect(QRectF(-0.4, y, 0.8, 0.16));
        return;
    }
    for (const double x : {-0.42, -0.14, 0.14})
        painter.drawRect(QRectF(x, -1, 0.28, 2));
    // The shape stays upright, since a turned square is another shape to a child.
    painter.setTransform(upright);
    painter.setPen(roundPen(0.11, theme.ink));
    painter.setBrush(theme.card);
    painter.drawPath(lockShape(lock, {0, 0}, 0.6));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink);
    painter.drawEllipse(QPointF(0, -0.03), 0.14, 0.14);
    painter.drawPolygon(QPolygonF({{0, -0.1}, {0.12, 0.32}, {-0.12, 0.32}}));
}

void paintLargeKey(QPainter& painter, const PathPlace& place, int lock, const Theme& theme) {
    const InBox inBox(painter, squareAround(place.middle, place.width));
    const QPolygonF shaft({{0, -0.15},
                           {1.75, -0.15},
                           {1.75, 0.48},
                           {1.51, 0.48},
                           {1.51, 0.15},
                           {1.31, 0.15},
                           {1.31, 0.42},
                           {1.07, 0.42},
                           {1.07, 0.15},
                           {0, 0.15}});
    painter.setPen(roundPen(0.08, theme.ink));
    painter.setBrush(lockColour(lock, theme));
    painter.drawPolygon(turnedTo(place.heading).map(shaft));
    painter.drawPath(lockShape(lock, {0, 0}, 0.7));
    painter.setBrush(theme.card);
    painter.drawPath(lockShape(lock, {0, 0.03}, 0.36));
}

void paintLockPatch(QPainter& painter, const QRectF& box, int lock, const Theme& theme) {
    const InBox inBox(painter, box);
    painter.fillPath(lockShape(lock, {0, 0}, 0.87), mix(theme.card, lockColour(lock, theme), 0.35));
}

void paintArrow(QPainter& painter, const QRectF& box, QPointF heading, const Theme& theme) {
    const InBox inBox(painter, box);
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(0, 0), 1, 1);
    painter.rotate(-QLineF({}, heading).angle());
    painter.setPen(roundPen(0.24, theme.onAccent));
    painter.drawLines(QList<QLineF>{{-0.5, 0, 0.5, 0}, {0.1, -0.4, 0.5, 0}, {0.1, 0.4, 0.5, 0}});
}

void paintWaitSign(QPainter& painter, const QRectF& box, const Theme& theme) {
    const InBox inBox(painter, box);
    painter.setBrush(theme.amber);
    painter.drawEllipse(QPointF(0, 0), 1, 1);
    painter.setPen(roundPen(0.26, Theme::light().ink));
    painter.drawLines(QList<QLineF>{{-0.28, -0.4, -0.28, 0.4}, {0.28, -0.4, 0.28, 0.4}});
}

void paintPlainPlayer(QPainter& painter, const QRectF& box, const Theme& theme) {
    const InBox inBox(painter, box);
    painter.setBrush(theme.card);
    painter.drawEllipse(QPointF(0, 0), 0.8, 0.8);
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(0, 0), 0.68, 0.68);
}

void paintPlainGoal(QPainter& painter, const QRectF& box, const Theme& theme) {
    const InBox inBox(painter, box);
    painter.setPen(roundPen(0.16, theme.red));
    painter.setBrush(theme.red);
    painter.drawLine(QLineF(-0.4, -0.64, -0.4, 0.68));
    painter.drawPolygon(QPolygonF({{-0.4, -0.64}, {0.56, -0.26}, {-0.4, 0.12}}));
}

} // namespace puzzlebox::maze
