#include "widgets/controls/app_style.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/button.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"

#include <QCache>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleOption>
#include <QToolTip>

namespace puzzlebox {
namespace {

constexpr int buttonPadding = 14;
constexpr int buttonIconGap = 8;

bool isDefaultButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

void paintPushButton(QPainter& painter, const QStyleOption* option) {
    const Theme& theme = currentTheme();
    const bool focused = option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const double shade = option->state.testFlag(QStyle::State_Sunken)      ? 0.12
                         : option->state.testFlag(QStyle::State_MouseOver) ? 0.05
                                                                           : 0;
    if (isDefaultButton(option))
        paintCard(painter, option->rect, mix(theme.accent, theme.ink, 2 * shade),
                  focused ? theme.ink : QColor(), 6);
    else
        paintCard(painter, option->rect, mix(theme.card, theme.ink, shade),
                  focused ? theme.accent : mix(theme.line, theme.ink, 0.12), 6);
}

QString buttonIcon(const QToolButton& button) {
    if (buttonKindOf(&button) == ButtonKind::Link)
        return {};
    const QString name =
        buttonKindOf(&button) == ButtonKind::Dropdown ? "chevron" : iconName(button.defaultAction());
    return name.isEmpty() ? name : "icons/" + name;
}

/// A bar asks again whenever a button is enabled, which a move may do.
int wordsWidth(const QToolButton& button) {
    static QCache<std::pair<QString, QString>, int> widths(200);
    const std::pair key(button.text(), button.font().key());
    if (!widths.contains(key))
        widths.insert(key, new int(button.fontMetrics().horizontalAdvance(withoutMnemonic(button.text()))));
    return *widths[key];
}

QSize toolButtonSize(const QToolButton& button) {
    if (buttonKindOf(&button) == ButtonKind::Rail)
        return {std::max(scaled(68), wordsWidth(button) + 12), scaled(66)};
    if (buttonKindOf(&button) == ButtonKind::Link)
        return {wordsWidth(button) + 20, scaled(29)};
    return {AppStyle::buttonWidth(button, button.toolButtonStyle() == Qt::ToolButtonIconOnly), scaled(42)};
}

/// Returns the colour for what goes on it.
QColor paintToolButtonGround(QPainter& painter, const QToolButton& button, ButtonKind kind) {
    constexpr double radius = 11;
    const Theme& theme = currentTheme();
    const QRect rect = button.rect();
    const double shade = !button.isEnabled() ? 0 : button.isDown() ? 0.13 : button.underMouse() ? 0.06 : 0;
    const bool framed = kind == ButtonKind::Plain || kind == ButtonKind::Dropdown;
    QColor ink = kind == ButtonKind::Rail ? theme.dim : kind == ButtonKind::Link ? theme.accent : theme.ink;
    if (kind == ButtonKind::Primary && button.isEnabled()) {
        paintCard(painter, rect, mix(theme.accent, theme.ink, 2 * shade), {}, radius);
        ink = theme.onAccent;
    } else if (button.isChecked()) {
        paintCard(painter, rect, mix(theme.bar, theme.accent, 0.12 + shade), framed ? theme.accent : QColor(),
                  radius);
        ink = theme.accent;
    } else if (framed || kind == ButtonKind::Primary || shade > 0) {
        paintCard(painter, rect, mix(framed ? theme.card : theme.bar, theme.ink, shade),
                  framed ? theme.line : QColor(), radius);
    }
    if (button.hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(kind == ButtonKind::Primary ? theme.ink : theme.accent, 2));
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), radius - 1, radius - 1);
    }
    return button.isEnabled() ? ink : mix(theme.dim, theme.card, 0.4);
}

void paintToolButton(QPainter& painter, const QToolButton& button, ButtonKind kind) {
    const QColor ink = paintToolButtonGround(painter, button, kind);
    const QString words = withoutMnemonic(button.text());
    const QRect rect = button.rect();
    painter.setPen(ink);
    if (buttonIcon(button).isEmpty()) {
        painter.drawText(rect, Qt::AlignCenter, words);
        return;
    }
    const int side = scaled(kind == ButtonKind::Rail ? 28 : 20);
    QRect icon((rect.width() - side) / 2, (rect.height() - side) / 2, side, side);
    if (kind == ButtonKind::Rail) {
        icon.moveTop(scaled(10));
        painter.drawText(rect.adjusted(0, icon.bottom(), 0, -2), Qt::AlignCenter, words);
    } else if (kind == ButtonKind::Dropdown) {
        icon.moveRight(rect.width() - 10);
        const QRect room(buttonPadding + 2, 0, icon.left() - buttonPadding - 2, rect.height());
        painter.drawText(room, Qt::AlignVCenter,
                         button.fontMetrics().elidedText(words, Qt::ElideRight, room.width()));
    } else if (button.toolButtonStyle() != Qt::ToolButtonIconOnly) {
        icon.moveLeft((rect.width() - button.sizeHint().width()) / 2 + buttonPadding - 1);
        painter.drawText(rect.adjusted(icon.right() + buttonIconGap, 0, 0, 0), Qt::AlignVCenter, words);
    }
    paintArt(painter, buttonIcon(button), icon, ink);
}

void paintProgressBar(QPainter& painter, const QStyleOptionProgressBar& bar) {
    const double width = bar.rect.width();
    const double height = bar.rect.height();
    paintCard(painter, bar.rect, currentTheme().line, {}, height / 2);
    if (bar.progress > 0)
        paintCard(painter, QRectF(0, 0, std::max(width * bar.progress / bar.maximum, height), height),
                  currentTheme().green, {}, height / 2);
}

} // namespace

int AppStyle::buttonWidth(const QToolButton& button, bool iconOnly) {
    if (buttonIcon(button).isEmpty())
        return wordsWidth(button) + 2 * buttonPadding + 8;
    return iconOnly ? scaled(42) : wordsWidth(button) + 2 * buttonPadding + scaled(20) + buttonIconGap;
}

void AppStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (buttonKindOf(widget))
        widget->installEventFilter(this);
}

// Qt's tool buttons ignore Enter, and their tips leave out the shortcut.
bool AppStyle::eventFilter(QObject* watched, QEvent* event) {
    auto* button = qobject_cast<QToolButton*>(watched);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        button->click();
        return true;
    }
    if (event->type() != QEvent::ToolTip)
        return false;
    const QString keys = button->defaultAction()->shortcut().toString(QKeySequence::NativeText);
    const QString tip = withoutMnemonic(button->toolTip()) + (keys.isEmpty() ? QString() : " (" + keys + ')');
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       "<nobr>" + tip.toHtmlEscaped() + "</nobr>", button);
    return true;
}

void AppStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const {
    if (element == PE_PanelButtonCommand)
        paintPushButton(*painter, option);
    else if (element == PE_PanelItemViewItem && option->state.testFlag(State_Selected))
        painter->fillRect(option->rect, option->palette.highlight());
    else if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
             button != nullptr && currentTheme().isDark) {
        // Fusion outlines a check box in a darker shade of the window, which a dark window has none of.
        QStyleOptionButton lit = *button;
        lit.palette.setColor(QPalette::Window, currentTheme().ink);
        QProxyStyle::drawPrimitive(element, &lit, painter, widget);
    } else
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void AppStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                           const QWidget* widget) const {
    const Theme& theme = currentTheme();
    if (element == CE_MenuBarEmptyArea || element == CE_MenuBarItem || element == CE_HeaderSection) {
        const QRect rect = option->rect;
        painter->fillRect(rect, element == CE_HeaderSection ? theme.card : theme.bar);
        painter->fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), theme.line);
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
            item != nullptr && element == CE_MenuBarItem) {
            if (option->state.testFlag(State_Selected))
                paintCard(*painter, rect.adjusted(1, 2, -1, -3), mix(theme.bar, theme.accent, 0.16), {}, 5);
            painter->setPen(option->palette.color(
                item->state.testFlag(State_Enabled) ? QPalette::Active : QPalette::Disabled, QPalette::Text));
            const bool underline = option->state.testFlag(State_HasFocus);
            painter->drawText(rect,
                              Qt::AlignCenter | (underline ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                              item->text);
        }
    } else if (element == CE_PushButtonLabel && isDefaultButton(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, theme.onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ProgressBar) {
        paintProgressBar(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void AppStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                  QPainter* painter, const QWidget* widget) const {
    if (const auto kind = buttonKindOf(widget)) {
        paintToolButton(*painter, *qobject_cast<const QToolButton*>(widget), *kind);
    } else if (control == CC_ScrollBar) {
        const Theme& theme = currentTheme();
        painter->fillRect(option->rect, theme.card);
        const QRect handle =
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        paintCard(*painter, handle,
                  mix(theme.card, theme.dim, option->state.testFlag(State_MouseOver) ? 0.9 : 0.55), {}, 4);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize AppStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                 const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    switch (type) {
    case CT_ToolButton:
        return buttonKindOf(widget) ? toolButtonSize(*qobject_cast<const QToolButton*>(widget)) : usual;
    case CT_ProgressBar: return {0, usual.height()};
    case CT_MenuBarItem: return usual + QSize(6, 4);
    case CT_MenuItem:
        return item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator
                   ? usual
                   : usual + QSize(16, 6);
    case CT_PushButton:
    case CT_ComboBox:
    case CT_LineEdit: return usual + QSize(10, 8);
    case CT_ItemViewItem: return usual + QSize(16, 12);
    case CT_HeaderSection: return usual + QSize(-4, 12);
    default: return usual;
    }
}

QIcon AppStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Every menu bar asks for this as it is made. Qt's own is a file, and to read one it loads every picture
    // plugin.
    if (icon == SP_ToolBarHorizontalExtensionButton)
        return QPixmap::fromImage(renderArt("icons/chevron", {32, 32}, currentTheme().dim));
    return QProxyStyle::standardIcon(icon, option, widget);
}

int AppStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 12;
    case PM_ToolBarItemSpacing: return 8;
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int AppStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                        QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_ComboBox_Popup: return 0;
    case SH_FormLayoutLabelAlignment: return Qt::AlignLeft | Qt::AlignVCenter;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace puzzlebox
