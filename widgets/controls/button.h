#pragma once

#include <QToolButton>

namespace puzzlebox {

enum class ButtonKind : std::uint8_t {
    Plain,
    Primary,
    Quiet,   ///< No ground until it is hovered.
    Link,    ///< Small words alone, for what few players want.
    Rail,    ///< The icon above the text.
    Dropdown ///< Opens the menu given to `setMenu`.
};

/// An action as a button, which AppStyle draws. A click leaves the keyboard's focus on the board.
QToolButton* makeButton(QAction* action, ButtonKind kind = ButtonKind::Plain, QWidget* parent = nullptr);
/// Leaves out the text, where there is an icon to stand for it.
void setIconOnly(QToolButton& button, bool iconOnly);
/// Nothing unless the widget came from `makeButton`.
std::optional<ButtonKind> buttonKindOf(const QObject* widget);

/// Replaces all that is in the layout with a button for each action, the first of them primary.
QList<QToolButton*> refillWithButtons(QLayout& layout, const QList<QAction*>& actions);

} // namespace puzzlebox
