#include "app/records/timeline.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"

#include <QPainter>
#include <QStyle>

namespace puzzlebox {

Timeline::Timeline(int length) : QSlider(Qt::Horizontal) {
    setRange(0, length);
    setPageStep(std::max(1, length / 10));
    setMinimumHeight(scaled(36));
    setFocusPolicy(Qt::TabFocus);
}

void Timeline::setMarks(std::vector<int> positions) {
    marks_ = std::move(positions);
    update();
}

double Timeline::xOf(int position) const {
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    return handle / 2.0 + QStyle::sliderPositionFromValue(0, maximum(), position, width() - handle);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    const double middle = height() / 2.0;
    const auto track = [&](int end) {
        return QRectF(QPointF(xOf(0), middle - 3), QPointF(xOf(end), middle + 3));
    };
    paintCard(painter, track(maximum()), mix(theme.line, theme.ink, 0.1), {}, 3);
    paintCard(painter, track(value()), theme.accent, {}, 3);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.red);
    for (const int mark : marks_)
        painter.drawPolygon(QPolygonF({{0, -7}, {-4, -15}, {4, -15}}).translated(xOf(mark), middle));
    painter.setBrush(hasFocus() ? theme.ink : theme.accent);
    painter.drawEllipse(QPointF(xOf(value()), middle), 7.5, 7.5);
}

} // namespace puzzlebox
