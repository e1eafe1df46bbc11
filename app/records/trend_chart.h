#pragma once

#include "app/players/progress.h"

#include <QWidget>

namespace puzzlebox {

/// How the values of a trend are written.
struct Unit {
    enum class Kind : std::uint8_t { Number, Time, Share };

    Kind kind = Kind::Number;
    int decimals = 0;

    QString text(double value) const;
};

/// A trend by date: a dot for each game, a line for their running mean, and a star on the best.
/// Each day of play is as wide as the next, and days without play take no room.
class TrendChart final : public QWidget {
    Q_OBJECT

public:
    void setTrend(Trend trend, Unit unit);

private:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void findDays();
    void findScale();
    QRectF plot() const;
    QString markText(double value) const;
    QPointF pointOf(const QRectF& area, size_t index, double value) const;
    void paintAxes(QPainter& painter, const QRectF& area) const;
    void paintSamples(QPainter& painter, const QRectF& area) const;

    Trend trend_;
    Unit unit_;
    std::vector<double> means_;
    std::vector<double> places_; ///< Of each sample, from 0 at the left to 1.
    std::vector<QDate> days_;
    double low_ = 0;
    double step_ = 1;
    int stepCount_ = 1;
};

} // namespace puzzlebox
