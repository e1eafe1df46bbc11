#include "app/pages/top_bar.h"

#include "widgets/controls/appearance.h"

#include <QAction>
#include <QEvent>

namespace puzzlebox {

TopBar::TopBar(Button* first, const QList<QAction*>& actions)
    : first_(first), counters_(new Counters(1.85, this)) {
    first->setParent(this);
    for (QAction* action : actions) {
        buttons_ << new Button(action, action == actions.back() ? Button::Kind::Primary : Button::Kind::Plain,
                               this);
        connect(action, &QAction::visibleChanged, this, &TopBar::arrange);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAutoFillBackground(true); // So that the clock's tick repaints nothing behind it.
}

bool TopBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void TopBar::arrange() {
    constexpr int gap = 8;
    const int margin = width() > scaled(860) ? 36 : 18;
    QList<Button*> shown = buttons_;
    shown.removeIf([](const Button* button) { return !button->defaultAction()->isVisible(); });
    int spare = width() - margin - gap - counters_->minimumSizeHint().width() - first_->sizeHint().width();
    for (const Button* button : shown)
        spare -= button->widthFor(true) + gap;
    // A long name is cut short first. Then buttons give way, since the menus have every action too.
    const int cuttable = std::max(0, first_->sizeHint().width() - scaled(200));
    while (spare + cuttable < 0 && shown.size() > 1)
        spare += shown.takeFirst()->widthFor(true) + gap;
    for (Button* button : buttons_)
        button->setVisible(shown.contains(button));
    const int firstWidth = first_->sizeHint().width() + std::min(spare, 0);
    spare -= margin + counters_->sizeHint().width() - counters_->minimumSizeHint().width();

    // From the right, so the primary button is the last to lose its words.
    const int top = (height() - first_->sizeHint().height()) / 2;
    int right = width();
    bool iconsOnly = false;
    for (auto each = shown.rbegin(); each != shown.rend(); ++each) {
        Button* button = *each;
        spare -= button->widthFor(false) - button->widthFor(true);
        iconsOnly = iconsOnly || spare < 0;
        button->setIconOnly(iconsOnly);
        right -= button->widthFor(iconsOnly);
        button->setGeometry({QPoint(right, top), button->sizeHint()});
        right -= gap;
    }
    first_->setGeometry(0, top, firstWidth, first_->sizeHint().height());
    counters_->setGeometry(firstWidth + margin, 0, right - firstWidth - margin, height());
}

} // namespace puzzlebox
