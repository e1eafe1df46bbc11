#include "app/games/maze/child_buttons.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"

#include <QPainter>

namespace puzzlebox::maze {

PictureButton::PictureButton(const QString& name, QString sign, QWidget* parent)
    : QAbstractButton(parent), sign_(std::move(sign)) {
    setAccessibleName(name);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
}

void PictureButton::setSign(const QString& art) {
    sign_ = art;
    update();
}

void PictureButton::setPicture(const QString& art) {
    picture_ = art;
    update();
}

void PictureButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const QRectF face = QRectF(rect()).marginsRemoved(QMarginsF(1, 1, 1, 1) * (isDown() ? 5 : 0));
    const double margin = face.width() * (picture_.isEmpty() ? 0.22 : 0.06);
    QRectF sign = face.marginsRemoved(QMarginsF(1, 1, 1, 1) * margin);
    if (picture_.isEmpty()) {
        paintCard(painter, face, theme.card, theme.line, face.width() / 2);
    } else {
        paintCard(painter, face, theme.green, {}, face.width() / 7);
        const QRectF picture(sign.topLeft(), QSizeF(sign.width(), sign.width()));
        paintCard(painter, picture, theme.card, {}, face.width() / 10);
        paintArt(painter, picture_, picture);
        sign.setTop(picture.bottom() + margin / 2);
    }
    paintArt(painter, sign_, sign, picture_.isEmpty() ? theme.amber : theme.onAccent);
}

HoldButton::HoldButton(const QString& text, QWidget* parent) : QAbstractButton(parent) {
    setText(text);
    setFocusPolicy(Qt::NoFocus);
    filling_.setStartValue(0.0);
    filling_.setEndValue(1.0);
    filling_.setDuration(holdMs);
    // A held key can arrive as releases, each followed at once by a press.
    lettingGo_.setSingleShot(true);
    lettingGo_.setInterval(60);
    connect(&lettingGo_, &QTimer::timeout, this, [this] {
        filling_.stop();
        update();
    });
    connect(&filling_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&filling_, &QVariantAnimation::finished, this, &HoldButton::heldLongEnough);
    connect(this, &QAbstractButton::pressed, this, [this] { setHeld(true); });
    connect(this, &QAbstractButton::released, this, [this] { setHeld(false); });
}

void HoldButton::setHeld(bool held) {
    if (held) {
        lettingGo_.stop();
        filling_.start();
    } else {
        lettingGo_.start();
    }
}

void HoldButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    constexpr double radius = 12;
    paintCard(painter, rect(), theme.window, theme.line, radius);
    if (filling_.state() == QAbstractAnimation::Running) {
        painter.setClipRect(QRectF(0, 0, width() * filling_.currentValue().toDouble(), height()));
        paintCard(painter, rect(), mix(theme.window, theme.accent, 0.25), theme.accent, radius);
        painter.setClipping(false);
    }
    painter.setPen(theme.dim);
    painter.drawText(rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, text());
}

} // namespace puzzlebox::maze
