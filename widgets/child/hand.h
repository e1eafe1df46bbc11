#pragma once

#include <QPolygonF>
#include <QVariantAnimation>
#include <QWidget>

namespace puzzlebox {

/// A hand that shows what to do, over everything else in its parent. Clicks go through it.
class Hand : public QWidget {
    Q_OBJECT

public:
    explicit Hand(QWidget* parent);

    /// It presses on the first point and drags through the others, a few times over, and rests on the last.
    void perform(const QPolygonF& way, bool moves);
    /// Where its finger is, in the parent.
    QPointF fingertip() const { return fingertip_; }

private:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void showMoment(double share);

    QPolygonF way_;
    QPointF fingertip_;
    double lift_ = 0; ///< 0 while it presses, and 1 when it is furthest from the screen.
    QVariantAnimation gesture_;
};

} // namespace puzzlebox
