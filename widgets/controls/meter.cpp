#include "widgets/controls/meter.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"

#include <QPainter>

namespace puzzlebox {

Meter::Meter(QWidget* parent) : QWidget(parent) {
    setFixedHeight(10);
}

void Meter::setShare(double share) {
    if (std::exchange(share_, share) != share)
        update();
}

void Meter::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double radius = height() / 2.0;
    paintCard(painter, rect(), currentTheme().line, {}, radius);
    if (share_ > 0)
        paintCard(painter, QRectF(0, 0, std::clamp<double>(width() * share_, height(), width()), height()),
                  currentTheme().green, {}, radius);
}

} // namespace puzzlebox
