#include "widgets/board/celebration.h"

#include "gamecore/base/random.h"
#include "widgets/paint/art.h"
#include "widgets/paint/theme.h"

#include <QPainter>

namespace puzzlebox {
namespace {

void paintConfetti(QPainter& painter, const QRectF& area, double progress, const Theme& theme) {
    constexpr int pieces = 70;
    const std::array colours{theme.accent, theme.red, theme.green, theme.amber, theme.numbers[3]};
    Random random(1);
    const auto between = [&](double low, double high) {
        return low + (high - low) * random.below(1000) / 1000;
    };
    const double flown = 1 - (1 - progress) * (1 - progress) * (1 - progress);
    const QTransform upright = painter.transform();
    for (int piece = 0; piece < pieces; ++piece) {
        const double x = 0.5 + between(-0.5, 0.5) * flown;
        const double y = 0.75 - between(0.15, 0.85) * flown + 0.4 * progress * progress;
        painter.setTransform(upright);
        painter.translate(area.x() + x * area.width(), area.y() + y * area.height());
        painter.rotate(between(-540, 540) * progress);
        painter.fillRect(QRectF(-6, -3, 12, 6), colours[piece % colours.size()]);
    }
}

} // namespace

Celebration::Celebration() {
    setStartValue(0.0);
    setEndValue(1.0);
    setDuration(1300);
}

void Celebration::begin(const QString& art) {
    art_ = art;
    picture_ = {};
    start();
}

void Celebration::paint(QPainter& painter, const QRectF& area, const Theme& theme) {
    const double progress = currentValue().toDouble();
    if (state() != Running || progress == 0)
        return;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setOpacity(std::min(1.0, (1 - progress) * 4));
    if (!art_.isEmpty()) {
        const double side = std::min({area.width() * 0.7, area.height() * 0.7, 400.0});
        if (picture_.isNull())
            picture_ = renderArt(art_, QSize(1, 1) * side * painter.device()->devicePixelRatio());
        const double grown = QEasingCurve(QEasingCurve::OutBack).valueForProgress(progress * 5);
        painter.drawImage(squareAround(area.center(), side * grown), picture_);
    }
    paintConfetti(painter, area, progress, theme);
    painter.restore();
}

} // namespace puzzlebox
