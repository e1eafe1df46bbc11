#pragma once

#include "app/records/trend_chart.h"
#include "widgets/controls/card.h"

class QBoxLayout;

namespace puzzlebox {

class AveragesTable;
class Counters;
class Label;

/// A player's bests, and the trend of whichever measure is chosen.
class TrendsCard final : public Card {
    Q_OBJECT

public:
    TrendsCard();

    /// What is known at once. The rest follows with `setProgress`.
    void showRecords(const Records& records);
    void setProgress(Progress progress);

private:
    struct Measure {
        QString key;
        QString title;
        Unit unit;
        const Trend* trend;
    };

    std::vector<Measure> measures();
    std::vector<Measure> partMeasures();
    QAction* actionFor(const Measure& measure, QObject* owner);
    void makeButtons();
    void showCounters();
    void showTrend();
    QString remarkOn(const Measure& measure) const;

    std::optional<GameSet> set_;
    QString style_; ///< The title of the game's Figure::Use::Style.
    Bests bests_;
    Totals totals_;
    AveragesTable* averages_;
    Progress progress_;
    QString chosen_;
    Counters* counters_;
    QBoxLayout* buttons_;
    QStringList buttonKeys_;
    QAction* partTitle_ = nullptr;
    Label* remark_;
    TrendChart* chart_;
};

} // namespace puzzlebox
