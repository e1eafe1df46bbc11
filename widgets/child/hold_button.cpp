#include "widgets/child/hold_button.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"

#include <QPainter>

namespace puzzlebox {

HoldButton::HoldButton(const QString& text, QString art, QWidget* parent)
    : QAbstractButton(parent), art_(std::move(art)) {
    setFont(scaledFont(0.85));
    setToolTip(art_.isEmpty() ? QString() : text);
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
    paintCard(painter, rect(), theme.bar, theme.line, radius);
    if (filling_.state() == QAbstractAnimation::Running) {
        painter.setClipRect(QRectF(0, 0, width() * filling_.currentValue().toDouble(), height()));
        paintCard(painter, rect(), mix(theme.bar, theme.accent, 0.25), theme.accent, radius);
        painter.setClipping(false);
    }
    if (!art_.isEmpty())
        return paintArt(painter, art_, squareAround(QRectF(rect()).center(), height() * 0.7));
    painter.setPen(theme.dim);
    painter.drawText(rect().adjusted(4, 0, -4, 0), Qt::AlignCenter | Qt::TextWordWrap, text());
}

} // namespace puzzlebox
