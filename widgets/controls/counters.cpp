#include "widgets/controls/counters.h"

#include "widgets/controls/appearance.h"

#include <QPaintEvent>
#include <QPainter>
#include <numeric>

namespace puzzlebox {
namespace {

constexpr int roomyGap = 32;
constexpr int wrappingGap = 20;
constexpr int tightGap = 14;
constexpr int rowGap = 8;

/// A unit keeps its case.
QString capitals(const QString& caption) {
    return caption.toUpper().replace("/S", "/s");
}

QString twoDigits(std::int64_t number) {
    return QString::number(number).rightJustified(2, '0');
}

} // namespace

QString clockText(std::int64_t ms, int decimals) {
    const std::int64_t seconds = ms / 1000;
    QString text = seconds < 3600 ? QString::number(seconds / 60)
                                  : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    text += ':' + twoDigits(seconds % 60);
    return decimals == 0 ? text
                         : text + '.' + QString::number(ms % 1000).rightJustified(3, '0').left(decimals);
}

Counters::Counters(double scale, QWidget* parent)
    : QWidget(parent), captionFont_(scaledFont(0.82, QFont::DemiBold)) {

    setFont(scaledFont(scale, QFont::Bold));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Counters::setCounters(std::vector<Counter> counters) {
    if (counters == counters_)
        return;
    counters_.swap(counters);
    const bool keepsCaptions =
        std::ranges::equal(counters, counters_, {}, &Counter::caption, &Counter::caption);
    if (!keepsCaptions) {
        captionWidths_.clear();
        for (const Counter& counter : counters_)
            captionWidths_.push_back(QFontMetrics(captionFont_).horizontalAdvance(capitals(counter.caption)));
    }
    // Not in the constructor: measuring loads the font, which a card that is never shown can do without.
    digitWidth_ = fontMetrics().horizontalAdvance('0');
    std::vector<int> widths;
    QStringList spoken;
    for (const Counter& counter : counters_) {
        widths.push_back(std::max(widthOf(counter.value), captionWidths_[widths.size()]));
        spoken << counter.caption + ' ' + counter.value;
    }
    setAccessibleName(spoken.join(", "));
    if (std::exchange(widths_, widths) != widths || !keepsCaptions) {
        updateGeometry();
        return update();
    }
    // Text is much of the cost of a move's frame, so only the numbers that changed are painted.
    const std::vector<QRect> places = arrange(width());
    for (size_t index = 0; index < places.size(); ++index)
        if (counters[index] != counters_[index])
            update(places[index].adjusted(-2, QFontMetrics(captionFont_).height(), 2, rowGap));
}

void Counters::setWrapping(bool wrapping) {
    QSizePolicy policy(QSizePolicy::Preferred, wrapping ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    policy.setHeightForWidth(wrapping);
    setSizePolicy(policy);
}

int Counters::advanceOf(QChar character) const {
    return character.isDigit() ? digitWidth_ : fontMetrics().horizontalAdvance(character);
}

int Counters::widthOf(const QString& value) const {
    int width = 0;
    for (const QChar character : value)
        width += advanceOf(character);
    return std::max(width, 3 * digitWidth_);
}

int Counters::rowHeight() const {
    return QFontMetrics(captionFont_).height() + fontMetrics().ascent() + 3;
}

QSize Counters::sizeHint() const {
    return {std::accumulate(widths_.begin(), widths_.end(), 0) +
                roomyGap * std::max(0, static_cast<int>(widths_.size()) - 1),
            rowHeight()};
}

QSize Counters::minimumSizeHint() const {
    if (hasHeightForWidth())
        return {0, rowHeight()};
    return sizeHint() - QSize((roomyGap - tightGap) * std::max(0, static_cast<int>(widths_.size()) - 1), 0);
}

int Counters::heightForWidth(int width) const {
    return widths_.empty() ? 0 : arrange(width).back().bottom() + 1;
}

std::vector<int> Counters::columnWidths(size_t columns) const {
    std::vector<int> widest(columns);
    for (size_t index = 0; index < widths_.size(); ++index)
        widest[index % columns] = std::max(widest[index % columns], widths_[index]);
    return widest;
}

std::vector<QRect> Counters::arrange(int width) const {
    const auto gapFor = [width](const std::vector<int>& columns) {
        return (width - std::accumulate(columns.begin(), columns.end(), 0)) /
               std::max(1, static_cast<int>(columns.size()) - 1);
    };
    std::vector<int> columns = widths_;
    while (hasHeightForWidth() && columns.size() > 1 && gapFor(columns) < wrappingGap)
        columns = columnWidths(columns.size() - 1);
    const int gap = std::clamp(gapFor(columns), tightGap, roomyGap);
    std::vector<QRect> places;
    QPoint next;
    for (size_t index = 0; index < widths_.size(); ++index) {
        if (index > 0 && index % columns.size() == 0)
            next = {0, next.y() + rowHeight() + rowGap};
        places.emplace_back(next, QSize(widths_[index], rowHeight()));
        next.rx() += columns[index % columns.size()] + gap;
    }
    return places;
}

void Counters::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const std::vector<QRect> places = arrange(width());
    for (size_t index = 0; index < places.size(); ++index) {
        if (!event->region().intersects(places[index]))
            continue;
        painter.setFont(captionFont_);
        painter.setPen(currentTheme().dim);
        if (event->rect().top() < places[index].top() + painter.fontMetrics().height())
            painter.drawText(places[index], Qt::TextDontClip, capitals(counters_[index].caption));
        painter.setFont(font());
        painter.setPen(currentTheme().ink);
        int x = places[index].x();
        for (const QChar character : counters_[index].value) {
            const int slack = advanceOf(character) - fontMetrics().horizontalAdvance(character);
            painter.drawText(x + slack / 2, places[index].bottom() - 3, character);
            x += advanceOf(character);
        }
    }
}

} // namespace puzzlebox
