#include "widgets/board/confetti.h"

#include "gamecore/base/random.h"
#include "widgets/paint/theme.h"

#include <QPainter>

namespace puzzlebox {

void paintConfetti(QPainter& painter, const QRectF& area, double progress, const Theme& theme) {
    constexpr int pieces = 70;
    const std::array colours{theme.accent, theme.red, theme.green, theme.amber, theme.numbers[3]};
    Random random(1);
    const auto between = [&](double low, double high) {
        return low + (high - low) * random.below(1000) / 1000;
    };
    const double flown = 1 - (1 - progress) * (1 - progress) * (1 - progress);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, (1 - progress) * 4));
    const QTransform upright = painter.transform();
    for (int piece = 0; piece < pieces; ++piece) {
        const double x = 0.5 + between(-0.5, 0.5) * flown;
        const double y = 0.75 - between(0.15, 0.85) * flown + 0.4 * progress * progress;
        painter.setTransform(upright);
        painter.translate(area.x() + x * area.width(), area.y() + y * area.height());
        painter.rotate(between(-540, 540) * progress);
        painter.fillRect(QRectF(-6, -3, 12, 6), colours[piece % colours.size()]);
    }
    painter.restore();
}

} // namespace puzzlebox
