#include "widgets/child/big_button.h"

#include "widgets/controls/appearance.h"
#include "widgets/paint/art.h"
#include "widgets/paint/playroom.h"

#include <QMouseEvent>
#include <QPainter>

namespace puzzlebox {
namespace {

QMouseEvent asLeftButton(const QMouseEvent& event, Qt::MouseButtons held) {
    return {event.type(), event.position(), event.globalPosition(), Qt::LeftButton, held, {}};
}

} // namespace

BigButton::BigButton(const QString& name, Shape shape, QWidget* parent)
    : QAbstractButton(parent), shape_(shape) {
    setAccessibleName(name);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

BigButton::BigButton(const QString& name, const QString& art, QWidget* parent, const QColor& colour)
    : BigButton(name, Shape::Round, parent) {
    colour_ = colour;
    setFace([art](QPainter& painter, const QRectF& top) {
        paintArt(painter, art, squareAround(top.center(), top.height() * 0.7).toRect());
    });
}

void BigButton::setFace(Face face) {
    face_ = std::move(face);
    update();
}

void BigButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const double shorter = std::min(width(), height());
    const double line = std::clamp(shorter / 45, 1.5, 3.5);
    const double lip = std::min(shorter / 18, 8.0);
    const QRectF raised = QRectF(rect()).adjusted(line, line, -line, -line - lip);
    const QRectF top = raised.translated(0, isDown() ? lip : 0);
    const double radius = shape_ == Shape::Round ? shorter / 2 : shorter / 8;
    const QColor colour = toned(underMouse() ? mix(colour_, 0xFFE08A, 0.4) : colour_, theme);
    painter.setPen(QPen(Theme::light().ink, line));
    painter.setBrush(mix(colour, Theme::light().ink, 0.28));
    painter.drawRoundedRect(raised.translated(0, lip), radius, radius);
    painter.setBrush(colour);
    painter.drawRoundedRect(top, radius, radius);
    painter.save();
    if (face_)
        face_(painter, top);
    painter.restore();
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(Theme::light().accent, 2 * line));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(top, radius, radius);
    }
}

void BigButton::mousePressEvent(QMouseEvent* event) {
    QMouseEvent left = asLeftButton(*event, Qt::LeftButton);
    QAbstractButton::mousePressEvent(&left);
}

void BigButton::mouseReleaseEvent(QMouseEvent* event) {
    QMouseEvent left = asLeftButton(*event, Qt::NoButton);
    QAbstractButton::mouseReleaseEvent(&left);
}

} // namespace puzzlebox
