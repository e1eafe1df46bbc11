#include "app/window/top_bar.h"

#include "widgets/parts/appearance.h"

#include <QAction>
#include <QEvent>

namespace puzzlebox {

TopBar::TopBar(Button* first, const QList<QAction*>& actions)
    : first_(first), readings_(new Readings(1.85, this)) {
    first->setParent(this);
    for (QAction* action : actions) {
        buttons_ << new Button(action, action == actions.back() ? Button::Kind::Primary : Button::Kind::Plain,
                               this);
        connect(action, &QAction::visibleChanged, this, &TopBar::arrange);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

bool TopBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

void TopBar::arrange() {
    constexpr int gap = 8;
    const int margin = width() > scaled(860) ? 36 : 18;
    int spare = width() - 2 * margin - readings_->minimumSizeHint().width();
    for (const Button* button : buttons_)
        spare -= button->defaultAction()->isVisible() ? button->widthFor(true) + gap : 0;
    const int firstWidth = std::max(scaled(96), std::min(first_->sizeHint().width(), spare + margin));
    spare -= firstWidth + readings_->sizeHint().width() - readings_->minimumSizeHint().width();

    // From the right, so the primary button is the last to lose its words.
    const int top = (height() - first_->sizeHint().height()) / 2;
    int right = width();
    bool iconsOnly = false;
    for (auto each = buttons_.rbegin(); each != buttons_.rend(); ++each) {
        Button* button = *each;
        button->setVisible(button->defaultAction()->isVisible());
        if (button->isHidden())
            continue;
        spare -= button->widthFor(false) - button->widthFor(true);
        iconsOnly = iconsOnly || spare < 0;
        button->setIconOnly(iconsOnly);
        right -= button->widthFor(iconsOnly);
        button->setGeometry({QPoint(right, top), button->sizeHint()});
        right -= gap;
    }
    first_->setGeometry(0, top, firstWidth, first_->sizeHint().height());
    readings_->setGeometry(firstWidth + margin, 0, right - firstWidth - margin, height());
}

} // namespace puzzlebox
