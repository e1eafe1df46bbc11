#include "widgets/child/hand.h"

#include "widgets/paint/art.h"
#include "widgets/paint/theme.h"

#include <QPainter>
#include <numbers>

namespace puzzlebox {
namespace {

/// Where the finger presses, as a share of the widget each way.
constexpr double fingerShare = 0.28;

} // namespace

Hand::Hand(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    gesture_.setStartValue(0.0);
    gesture_.setEndValue(1.0);
    gesture_.setLoopCount(3);
    connect(&gesture_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& share) { showMoment(share.toDouble()); });
}

void Hand::perform(const QPolygonF& way, bool moves) {
    gesture_.stop();
    way_ = way;
    const int side = parentWidget()->height() / 5;
    resize(side, side);
    gesture_.setDuration(way.size() > 1 ? 2200 : 1000);
    showMoment(1);
    raise();
    show();
    if (moves)
        gesture_.start();
}

void Hand::showMoment(double share) {
    if (way_.isEmpty())
        return;
    const double comingDown = way_.size() > 1 ? 0.2 : 0.6;
    lift_ = share < comingDown ? std::sin(std::numbers::pi * share / comingDown) : 0;
    const double along =
        std::clamp((share - comingDown) / 0.6, 0.0, 1.0) * static_cast<double>(way_.size() - 1);
    const auto passed = static_cast<qsizetype>(along);
    fingertip_ = QLineF(way_[passed], way_.value(passed + 1, way_.back())).pointAt(along - std::floor(along));
    move((fingertip_ - QPointF(width(), height()) * fingerShare).toPoint());
    update();
}

void Hand::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = width();
    const QPointF tip = QPointF(side, side) * fingerShare;
    const double radius = side * (0.1 + 0.07 * lift_);
    painter.setPen(QPen(Qt::white, side / 22));
    painter.drawEllipse(tip, radius, radius);
    painter.setPen(QPen(Theme::light().red, side / 45));
    painter.drawEllipse(tip, radius, radius);
    const double size = side * 0.58;
    painter.translate(tip + QPointF(1, 1) * side * 0.06 * lift_);
    painter.rotate(-25);
    paintArt(painter, "child/hand", {-0.36 * size, -0.04 * size, size, size});
}

void Hand::hideEvent(QHideEvent* /*event*/) {
    gesture_.stop();
}

} // namespace puzzlebox
