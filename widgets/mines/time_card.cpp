#include "widgets/mines/time_card.h"

#include "widgets/controls/appearance.h"

#include <QPainter>

namespace puzzlebox::mines {
namespace {

constexpr QMargins timeCardMargins{20, 14, 20, 12};
constexpr int gapBetweenBars = 24;

QString secondsOf(const TimeSpent& part) {
    return TimeCard::tr("%1 s").arg(static_cast<double>(part.ms) / 1000, 0, 'f', 1);
}

} // namespace

TimeCard::TimeCard() {
    setAccessibleName(tr("Where the time went"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void TimeCard::setTimeSpent(std::vector<TimeSpent> spent) {
    std::erase_if(spent, [](const TimeSpent& part) { return part.ms < 50; });
    std::ranges::stable_sort(spent, std::greater(), &TimeSpent::ms);
    bars_ = std::move(spent);
    QStringList words;
    for (const TimeSpent& part : bars_)
        words << part.title + ' ' + secondsOf(part);
    setAccessibleDescription(words.join('\n'));
    updateGeometry();
    update();
}

int TimeCard::rowHeight() const {
    return fontMetrics().height() + 12;
}

QSize TimeCard::sizeHint() const {
    return QSize(0, rowHeight() * (static_cast<int>(bars_.size()) + 1)).grownBy(timeCardMargins);
}

void TimeCard::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    QPainter painter(this);
    const Theme& theme = currentTheme();
    QRect room = rect().marginsRemoved(timeCardMargins);
    painter.setPen(theme.ink);
    painter.setFont(scaledFont(1, QFont::DemiBold));
    painter.drawText(room, Qt::AlignTop, accessibleName());
    painter.setFont(font());
    room.setTop(room.top() + rowHeight() - 4);

    const int count = static_cast<int>(bars_.size());
    const int rows = std::max(1, room.height() / rowHeight());
    const int columns = std::clamp((count + rows - 1) / rows, 1, std::max(1, room.width() / scaled(170)));
    const int width = (room.width() + gapBetweenBars) / columns - gapBetweenBars;
    for (int index = 0; index < std::min(count, rows * columns); ++index) {
        const TimeSpent& part = bars_[index];
        const QRect row(room.left() + index / rows * (width + gapBetweenBars),
                        room.top() + index % rows * rowHeight(), width, fontMetrics().height());
        const QString seconds = secondsOf(part);
        const int titleWidth = width - fontMetrics().horizontalAdvance(seconds) - 8;
        painter.setPen(theme.ink);
        painter.drawText(row, Qt::AlignLeft,
                         fontMetrics().elidedText(part.title, Qt::ElideRight, titleWidth));
        painter.setPen(theme.dim);
        painter.drawText(row, Qt::AlignRight, seconds);
        QRectF bar(row.left(), row.bottom() + 2, width, 4);
        paintCard(painter, bar, theme.line, {}, 2);
        bar.setWidth(
            std::max(4.0, width * static_cast<double>(part.ms) / static_cast<double>(bars_.front().ms)));
        paintCard(painter, bar, theme.accent, {}, 2);
    }
}

} // namespace puzzlebox::mines
