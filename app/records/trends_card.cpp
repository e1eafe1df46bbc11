#include "app/records/trends_card.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/averages_table.h"
#include "widgets/controls/button.h"
#include "widgets/controls/counters.h"
#include "widgets/controls/label.h"

#include <QBoxLayout>
#include <QMenu>

namespace puzzlebox {
namespace {

constexpr Unit exactTime{Unit::Kind::Time, 3};

/// Empty for no value.
template <typename Number>
QString figureText(std::optional<Number> value, Unit unit) {
    return value ? unit.text(static_cast<double>(*value)) : QString();
}

} // namespace

TrendsCard::TrendsCard()
    : averages_(new AveragesTable), counters_(new Counters(1.6)), buttons_(new QHBoxLayout),
      remark_(new Label({}, Label::Tone::Dim)), chart_(new TrendChart) {
    counters_->setWrapping(true);
    chart_->setMinimumHeight(scaled(130));
    buttons_->setSpacing(4);
    buttons_->setAlignment(Qt::AlignLeft);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 14);
    layout->setSpacing(8);
    auto* figures = new QHBoxLayout;
    figures->setSpacing(24);
    figures->addWidget(counters_, 1, Qt::AlignTop);
    figures->addWidget(averages_, 0, Qt::AlignTop);
    layout->addLayout(figures);
    layout->addSpacing(4);
    layout->addLayout(buttons_);
    layout->addWidget(chart_, 1);
    layout->addWidget(remark_);
}

void TrendsCard::showRecords(const Records& records) {
    const bool isSame = set_ == records.set();
    set_ = records.set();
    style_.clear();
    for (const Figure& figure : set_->rules->figures())
        if (figure.use == Figure::Use::Style)
            style_ = figure.title;
    bests_ = records.bests();
    totals_ = records.totals();
    if (isSame)
        showCounters();
    else
        setProgress({});
}

void TrendsCard::setProgress(Progress progress) {
    progress_ = std::move(progress);
    averages_->setAverages(progress_.averages);
    averages_->setVisible(!progress_.averages.empty());
    makeButtons();
    showCounters();
    showTrend();
}

std::vector<TrendsCard::Measure> TrendsCard::measures() {
    std::vector<Measure> all{{"time", tr("Time"), exactTime, &progress_.time}};
    if (set_->rules->ranksSteps())
        all.push_back({"steps", tr("Steps"), {}, &progress_.steps});
    for (const Figure& figure : set_->rules->figures())
        if (figure.use == Figure::Use::Rising)
            all.push_back({figure.key,
                           figure.title,
                           {Unit::Kind::Number, figure.decimals},
                           &progress_.figures[figure.key]});
    all.push_back({"wins", tr("Win rate"), {Unit::Kind::Share}, &progress_.wins});
    return all;
}

std::vector<TrendsCard::Measure> TrendsCard::partMeasures() {
    std::vector<Measure> all;
    if (const Trainer* trainer = set_->rules->trainer())
        for (const Choice& part : trainer->parts())
            if (progress_.partTrends.contains(part.key))
                all.push_back(
                    {"part/" + part.key, part.title, {Unit::Kind::Time, 2}, &progress_.partTrends[part.key]});
    return all;
}

QAction* TrendsCard::actionFor(const Measure& measure, QObject* owner) {
    auto* action = new QAction(measure.title, owner);
    action->setCheckable(true);
    action->setData(measure.key);
    connect(action, &QAction::triggered, this, [this, key = measure.key] {
        chosen_ = key;
        showTrend();
    });
    return action;
}

void TrendsCard::makeButtons() {
    const std::vector<Measure> parts = partMeasures();
    QStringList keys;
    for (const std::vector<Measure>& group : {measures(), parts})
        for (const Measure& measure : group)
            keys << measure.key;
    if (!keys.contains(chosen_))
        chosen_ = keys.front();
    // The buttons that stand may have the focus, or an open menu.
    if (std::exchange(buttonKeys_, keys) == keys)
        return;
    refillWithButtons(*buttons_, {});
    for (const Measure& measure : measures()) {
        QAction* action = actionFor(measure, this);
        auto* button = makeButton(action, ButtonKind::Quiet);
        action->setParent(button);
        buttons_->addWidget(button);
    }
    partTitle_ = nullptr;
    if (parts.empty())
        return;
    partTitle_ = new QAction(this);
    auto* button = makeButton(partTitle_, ButtonKind::Dropdown);
    partTitle_->setParent(button);
    auto* menu = new QMenu(button);
    for (const Measure& part : parts)
        menu->addAction(actionFor(part, menu));
    button->setMenu(menu);
    buttons_->addWidget(button);
}

void TrendsCard::showCounters() {
    std::vector<Counter> counters{{tr("Best time"), figureText(bests_.ms, exactTime)}};
    if (!style_.isEmpty())
        counters.push_back({style_, figureText(progress_.time.bestInStyle, exactTime)});
    if (set_->rules->ranksSteps())
        counters.push_back({tr("Fewest steps"), figureText(bests_.steps, {})});
    for (const Figure& figure : set_->rules->figures())
        if (figure.use == Figure::Use::Rising)
            counters.push_back(
                {tr("Best %1").arg(figure.title),
                 figureText(progress_.figures[figure.key].best, {Unit::Kind::Number, figure.decimals})});
    const auto winRate =
        totals_.ended > 0 ? std::optional(100.0 * totals_.won / totals_.ended) : std::nullopt;
    counters.push_back({tr("Win rate"), figureText(winRate, {Unit::Kind::Share})});
    counters.push_back({tr("Played"), QString::number(totals_.played)});
    std::erase_if(counters, [](const Counter& counter) { return counter.value.isEmpty(); });
    counters_->setCounters(counters);
    counters_->setVisible(totals_.played > 0);
    for (int index = 0; index < buttons_->count(); ++index)
        buttons_->itemAt(index)->widget()->setVisible(totals_.ended > 0);
}

QString TrendsCard::remarkOn(const Measure& measure) const {
    const Trend& trend = *measure.trend;
    const std::vector<double> means = trend.runningMeans();
    const size_t span = trend.span();
    QStringList remarks;
    if (means.size() > 1 && !trend.isShare)
        remarks << tr("Each dot is a game, and the line is their running mean");
    // A plain mean of the times would only seem to contradict the competition averages.
    if (means.size() >= 2 * span && (measure.key != "time" || progress_.averages.empty()))
        remarks << tr("Your last %1 games average %2; the %1 before, %3")
                       .arg(span)
                       .arg(measure.unit.text(means.back()),
                            measure.unit.text(means[means.size() - 1 - span]));
    if (trend.bestInStyle && measure.key != "time")
        remarks << tr("%1 best: %2").arg(style_, measure.unit.text(*trend.bestInStyle));
    if (measure.key == "wins")
        remarks << tr("Streak: %1, longest %2").arg(totals_.streak).arg(totals_.longestStreak);
    return remarks.join(" · ");
}

void TrendsCard::showTrend() {
    for (QAction* action : findChildren<QAction*>())
        action->setChecked(action->data() == chosen_);
    std::vector<Measure> all = partMeasures();
    const auto part = std::ranges::find(all, chosen_, &Measure::key);
    if (partTitle_ != nullptr)
        partTitle_->setText(part != all.end() ? part->title : tr("More"));
    std::ranges::copy(measures(), std::back_inserter(all));
    const Measure& measure = *std::ranges::find(all, chosen_, &Measure::key);
    chart_->setTrend(*measure.trend, measure.unit);
    chart_->setAccessibleName(measure.title);
    remark_->setText(remarkOn(measure));
}

} // namespace puzzlebox
