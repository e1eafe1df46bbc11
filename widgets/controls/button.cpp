#include "widgets/controls/button.h"

#include "widgets/controls/appearance.h"

#include <QLayout>

namespace puzzlebox {

QToolButton* makeButton(QAction* action, ButtonKind kind, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setProperty("kind", static_cast<int>(kind));
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFont(kind == ButtonKind::Rail || kind == ButtonKind::Link
                        ? scaledFont(0.92, QFont::DemiBold)
                        : scaledFont(1.05, kind == ButtonKind::Plain ? QFont::Medium : QFont::DemiBold));
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    if (kind == ButtonKind::Dropdown)
        button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void setIconOnly(QToolButton& button, bool iconOnly) {
    button.setToolButtonStyle(iconOnly ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

std::optional<ButtonKind> buttonKindOf(const QObject* widget) {
    const QVariant kind = widget != nullptr ? widget->property("kind") : QVariant();
    return kind.isValid() ? std::optional(static_cast<ButtonKind>(kind.toInt())) : std::nullopt;
}

QList<QToolButton*> refillWithButtons(QLayout& layout, const QList<QAction*>& actions) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        // It may be in the middle of its own click.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    QList<QToolButton*> buttons;
    for (QAction* action : actions) {
        buttons << makeButton(action, buttons.isEmpty() ? ButtonKind::Primary : ButtonKind::Plain);
        layout.addWidget(buttons.back());
        buttons.back()->show();
    }
    return buttons;
}

} // namespace puzzlebox
