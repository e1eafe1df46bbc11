#include "app/records/timeline.h"

#include "app/records/remark_marks.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QToolTip>
#include <set>

namespace puzzlebox {
namespace {

constexpr double markRadius = 6;
constexpr double openedMarkRadius = 8;
constexpr double markToTrack = 18;

} // namespace

Timeline::Timeline(int length) : QSlider(Qt::Horizontal) {
    setRange(0, length);
    setPageStep(std::max(1, length / 10));
    setMinimumHeight(std::max(scaled(36), 54));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void Timeline::setMarks(std::vector<Mark> marks) {
    marks_ = std::move(marks);
    update();
}

void Timeline::setOpened(std::optional<size_t> mark) {
    if (std::exchange(opened_, mark) != mark)
        update();
}

double Timeline::xOf(int position) const {
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    return handle / 2.0 + QStyle::sliderPositionFromValue(0, maximum(), position, width() - handle);
}

QPointF Timeline::placeOf(size_t mark) const {
    const bool isBelow = marks_[mark].kind == Remark::Kind::Wasted;
    return {xOf(marks_[mark].position), height() / 2.0 + (isBelow ? markToTrack - 3 : -markToTrack)};
}

std::optional<size_t> Timeline::markAt(QPointF point) const {
    std::optional<size_t> nearest;
    double least = openedMarkRadius + 1;
    for (size_t mark = 0; mark < marks_.size(); ++mark)
        if (const double away = QLineF(point, placeOf(mark)).length(); away < least) {
            least = away;
            nearest = mark;
        }
    return nearest;
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto mark = markAt(help->pos());
    QToolTip::showText(help->globalPos(), mark ? marks_[*mark].text : QString(), this);
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (const auto mark = markAt(event->position()); mark && event->button() == Qt::LeftButton)
        emit markClicked(*mark);
    else
        QSlider::mousePressEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    setCursor(!isSliderDown() && markAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QSlider::mouseMoveEvent(event);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = currentTheme();
    const double middle = height() / 2.0;
    const auto track = [&](int end) {
        return QRectF(QPointF(xOf(0), middle - 3), QPointF(xOf(end), middle + 3));
    };
    paintCard(painter, track(maximum()), mix(theme.line, theme.ink, 0.1), {}, 3);
    paintCard(painter, track(value()), theme.accent, {}, 3);
    // The gravest lie on top, and a long game draws no more marks than there are pixels.
    std::set<std::pair<Remark::Kind, int>> drawn;
    std::vector<size_t> shown;
    for (size_t mark = 0; mark < marks_.size(); ++mark)
        if (drawn.emplace(marks_[mark].kind, qRound(placeOf(mark).x())).second)
            shown.push_back(mark);
    std::ranges::stable_sort(shown, std::greater(), [this](size_t mark) { return marks_[mark].kind; });
    for (const size_t mark : shown)
        paintMark(painter, marks_[mark].kind, placeOf(mark), markRadius);
    if (opened_)
        paintMark(painter, marks_[*opened_].kind, placeOf(*opened_), openedMarkRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? theme.ink : theme.accent);
    painter.drawEllipse(QPointF(xOf(value()), middle), 7.5, 7.5);
}

} // namespace puzzlebox
