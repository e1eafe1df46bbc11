#include "app/records/time_chart.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/counters.h"
#include "widgets/paint/art.h"

#include <QPainter>
#include <array>

namespace puzzlebox {
namespace {

/// A round time, two of which reach past `slowest`.
qint64 gridStep(qint64 slowest) {
    for (const qint64 seconds : {1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800})
        if (2000 * seconds >= slowest)
            return 1000 * seconds;
    constexpr qint64 hour = 3'600'000;
    return (slowest / (2 * hour) + 1) * hour;
}

} // namespace

void TimeChart::setTimes(std::vector<qint64> times) {
    times_ = std::move(times);
    update();
}

void TimeChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    painter.setPen(theme.dim);
    if (times_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Win a fresh board without help, and your times appear here."));
        return;
    }
    painter.setFont(scaledFont(0.85));
    const qint64 step = gridStep(std::ranges::max(times_));
    const std::array<qint64, 3> marks{0, step, 2 * step};
    int labelWidth = 0;
    for (const qint64 ms : marks)
        labelWidth = std::max(labelWidth, painter.fontMetrics().horizontalAdvance(clockText(ms)) + 2);
    const QRect plot = rect().adjusted(labelWidth + 10, 10, 0, -10);
    const auto heightOf = [&](qint64 ms) {
        return plot.bottom() - static_cast<double>(ms) / static_cast<double>(2 * step) * plot.height();
    };
    for (const qint64 ms : marks) {
        const int y = qRound(heightOf(ms));
        painter.fillRect(plot.x(), y, plot.width(), 1, theme.line);
        painter.drawText(QRect(0, y - 10, labelWidth, 20), Qt::AlignRight | Qt::AlignVCenter, clockText(ms));
    }

    QPolygonF points;
    const double stride = (plot.width() - 12) / static_cast<double>(times_.size());
    for (const qint64 ms : times_)
        points << QPointF(plot.x() + 6 + stride * (static_cast<double>(points.size()) + 0.5), heightOf(ms));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(mix(theme.card, theme.accent, 0.45), 1.5));
    for (qsizetype next = 1; next < points.size(); ++next)
        painter.drawLine(points[next - 1], points[next]);
    painter.setPen(QPen(theme.accent, 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(points);
    const QPointF best = points[std::ranges::min_element(times_) - times_.begin()];
    paintArt(painter, "icons/star", QRectF(best - QPointF(10, 10), QSizeF(20, 20)), theme.amber);
}

} // namespace puzzlebox
