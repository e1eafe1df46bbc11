#include "app/pages/top_bar.h"

#include "widgets/controls/app_style.h"
#include "widgets/controls/appearance.h"

#include <QEvent>
#include <QLayout>

namespace puzzlebox {

TopBar::TopBar(QToolButton* first, const QList<QAction*>& actions)
    : first_(first), counters_(new Counters(1.85)), spacer_(new QWidget) {
    counters_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (QWidget* widget : std::initializer_list<QWidget*>{first, spacer_, counters_})
        addWidget(widget);
    for (QAction* action : actions) {
        QToolButton* button =
            makeButton(action, action == actions.back() ? ButtonKind::Primary : ButtonKind::Plain);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        buttons_.append({button, addWidget(button)});
        connect(action, &QAction::visibleChanged, this, &TopBar::fit);
    }
    setMovable(false);
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true); // So that the clock's tick repaints nothing behind it.
}

bool TopBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fit();
    return QToolBar::event(event);
}

// Left to itself, a tool bar would hide the primary button first.
void TopBar::fit() {
    const int gap = layout()->spacing();
    const int margin = width() > scaled(860) ? 36 : 18;
    int spare = width() - margin - gap - counters_->minimumSizeHint().width() - first_->sizeHint().width();
    QList<QToolButton*> shown;
    for (const auto& [button, place] : buttons_) {
        if (button->defaultAction()->isVisible()) {
            shown << button;
            spare -= AppStyle::buttonWidth(*button, true) + gap;
        }
    }
    // A long name is cut short first. Then buttons give way, since the menus have every action too.
    const int cuttable = std::max(0, first_->sizeHint().width() - scaled(200));
    while (spare + cuttable < 0 && shown.size() > 1)
        spare += AppStyle::buttonWidth(*shown.takeFirst(), true) + gap;
    for (const auto& [button, place] : buttons_) {
        place->setVisible(shown.contains(button));
        button->setEnabled(button->defaultAction()->isEnabled()); // Showing it has enabled it.
    }
    first_->setFixedWidth(std::max(0, first_->sizeHint().width() + std::min(spare, 0)));
    spacer_->setFixedWidth(margin - 2 * gap);

    // From the right, so the primary button is the last to lose its words.
    spare -= margin + counters_->sizeHint().width() - counters_->minimumSizeHint().width();
    for (auto each = shown.rbegin(); each != shown.rend(); ++each) {
        spare -= AppStyle::buttonWidth(**each, false) - AppStyle::buttonWidth(**each, true);
        setIconOnly(**each, spare < 0);
    }
    layout()->activate();
}

} // namespace puzzlebox
