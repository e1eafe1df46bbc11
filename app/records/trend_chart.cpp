#include "app/records/trend_chart.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/counters.h"
#include "widgets/paint/art.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

namespace puzzlebox {
namespace {

// More dots than this hide each other, and only slow the frame.
constexpr size_t mostDots = 1500;

/// The smallest round step that is at least `least`.
double roundStep(double least, Unit unit) {
    if (unit.kind == Unit::Kind::Time && least > 10'000)
        for (const double seconds : {15, 30, 60, 120, 300, 600, 900, 1800, 3600})
            if (1000 * seconds >= least)
                return 1000 * seconds;
    const double finest = unit.kind == Unit::Kind::Time ? 100 : std::pow(10.0, -unit.decimals);
    const double power = std::pow(10.0, std::floor(std::log10(std::max(least, finest))));
    for (const double multiple : {1, 2, 5})
        if (multiple * power >= least)
            return multiple * power;
    return 10 * power;
}

QString dayText(QDate day) {
    return day.toString(Qt::ISODate);
}

} // namespace

QString Unit::text(double value) const {
    if (kind == Kind::Time)
        return clockText(std::llround(value), decimals);
    return QString::number(value, 'f', decimals) + (kind == Kind::Share ? "%" : "");
}

void TrendChart::setTrend(Trend trend, Unit unit) {
    trend_ = std::move(trend);
    unit_ = unit;
    means_ = trend_.runningMeans();
    findDays();
    if (!means_.empty())
        findScale();
    update();
}

void TrendChart::findDays() {
    days_.clear();
    places_.clear();
    for (auto first = trend_.samples.begin(); first != trend_.samples.end();) {
        const QDate day = QDateTime::fromMSecsSinceEpoch(first->date).date();
        const auto last =
            std::find_if(first + 1, trend_.samples.end(),
                         [from = day.startOfDay().toMSecsSinceEpoch(),
                          to = day.addDays(1).startOfDay().toMSecsSinceEpoch()](const Trend::Sample& sample) {
                             return sample.date < from || sample.date >= to;
                         });
        const auto count = static_cast<int>(last - first);
        for (int index = 0; index < count; ++index)
            places_.push_back(static_cast<double>(days_.size()) + (index + 0.5) / count);
        days_.push_back(day);
        first = last;
    }
    for (double& place : places_)
        place /= static_cast<double>(days_.size());
}

// One game that was left running over lunch must not flatten the rest, so far values are arrows on the top
// edge.
void TrendChart::findScale() {
    std::vector<double> values(trend_.samples.size());
    std::ranges::transform(trend_.samples, values.begin(), &Trend::Sample::value);
    const auto [least, most] = std::ranges::minmax(values);
    const auto upperQuartile = values.begin() + std::ssize(values) * 3 / 4;
    std::ranges::nth_element(values, upperQuartile);
    const bool isShare = unit_.kind == Unit::Kind::Share;
    const double low = isShare ? 0 : least;
    const double high = isShare ? 100 : trend_.best == most ? most : std::min(most, 3 * *upperQuartile);
    step_ = roundStep((high - low) / 3, unit_);
    low_ = std::floor(low / step_) * step_;
    stepCount_ = std::max(1, static_cast<int>(std::ceil((high - low_) / step_)));
}

QString TrendChart::markText(double value) const {
    const double whole = unit_.kind == Unit::Kind::Time ? 1000 : 1;
    return Unit{unit_.kind, std::max(0, static_cast<int>(std::ceil(std::log10(whole / step_) - 1e-9)))}.text(
        value);
}

QRectF TrendChart::plot() const {
    const QFontMetrics metrics(scaledFont(0.85));
    return QRectF(rect()).adjusted(metrics.horizontalAdvance(markText(low_ + stepCount_ * step_)) + 12, 10,
                                   -4, -metrics.height() - 10);
}

QPointF TrendChart::pointOf(const QRectF& area, size_t index, double value) const {
    return {area.x() + places_[index] * area.width(),
            area.bottom() - std::clamp((value - low_) / (stepCount_ * step_), 0.0, 1.0) * area.height()};
}

void TrendChart::paintAxes(QPainter& painter, const QRectF& area) const {
    painter.setFont(scaledFont(0.85));
    for (int mark = 0; mark <= stepCount_; ++mark) {
        const double y = std::round(area.bottom() - mark * area.height() / stepCount_);
        painter.fillRect(QRectF(area.x(), y, area.width(), 1), currentTheme().line);
        painter.drawText(QRectF(0, y - 10, area.x() - 10, 20),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, markText(low_ + mark * step_));
    }
    const double dayWidth = area.width() / static_cast<double>(days_.size());
    const double textWidth = painter.fontMetrics().horizontalAdvance(dayText(days_.back())) + 4;
    const auto stride = static_cast<qsizetype>(std::ceil((2 * textWidth) / dayWidth));
    for (qsizetype day = std::ssize(days_) - 1; day >= 0; day -= stride) {
        const double middle = area.x() + (static_cast<double>(day) + 0.5) * dayWidth;
        painter.fillRect(QRectF(std::round(middle), area.bottom(), 1, 5), currentTheme().line);
        painter.drawText(QRectF(std::max(0.0, std::min(middle - textWidth / 2, width() - textWidth)),
                                area.bottom() + 8, textWidth, 30),
                         Qt::AlignHCenter, dayText(days_[day]));
    }
}

void TrendChart::paintSamples(QPainter& painter, const QRectF& area) const {
    const Theme& theme = currentTheme();
    const size_t count = trend_.samples.size();
    const size_t stride = count / mostDots + 1;
    const bool hasDots = unit_.kind != Unit::Kind::Share;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(theme.card, theme.accent, count > 100 ? 0.35 : 0.6));
    const double radius = count > 100 ? 1.8 : 3;
    for (size_t index = 0; hasDots && index < count; index += stride) {
        const double value = trend_.samples[index].value;
        const QPointF at = pointOf(area, index, value);
        if (value > low_ + stepCount_ * step_)
            painter.drawPolygon(QPolygonF({{0, -9}, {5, 0}, {-5, 0}}).translated(at));
        else
            painter.drawEllipse(at, radius, radius);
    }
    // A mean of the first few is mostly chance.
    const size_t first = count > 2 * trend_.span() ? trend_.span() - 1 : 0;
    painter.setPen(QPen(theme.accent, 2.5, Qt::SolidLine, Qt::RoundCap));
    QPointF from = pointOf(area, first, means_[first]);
    for (size_t index = first; index < count; ++index)
        if (const QPointF to = pointOf(area, index, means_[index]);
            to.x() - from.x() >= 3 || index + 1 == count)
            painter.drawLine(std::exchange(from, to), to);
    if (!trend_.best)
        return;
    const size_t best =
        std::ranges::find(trend_.samples, *trend_.best, &Trend::Sample::value) - trend_.samples.begin();
    paintArt(painter, "icons/star",
             QRectF(pointOf(area, best, *trend_.best) - QPointF(10, 10), QSizeF(20, 20)), theme.amber);
}

void TrendChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(currentTheme().dim);
    if (means_.empty())
        return painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                                tr("Win a new game without hints, and your times appear here."));
    paintAxes(painter, plot());
    paintSamples(painter, plot());
}

bool TrendChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || means_.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const double place = (help->x() - plot().x()) / plot().width();
    const size_t index =
        std::ranges::min_element(places_, {}, [place](double other) { return std::abs(other - place); }) -
        places_.begin();
    const Trend::Sample& sample = trend_.samples[index];
    QToolTip::showText(help->globalPos(),
                       dayText(QDateTime::fromMSecsSinceEpoch(sample.date).date()) + " · " +
                           unit_.text(unit_.kind == Unit::Kind::Share ? means_[index] : sample.value),
                       this);
    return true;
}

} // namespace puzzlebox
