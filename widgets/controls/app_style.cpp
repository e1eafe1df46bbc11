#include "widgets/controls/app_style.h"

#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/paint/art.h"

#include <QPainter>
#include <QStyleOption>

namespace puzzlebox {

namespace {

bool isDefaultButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

void paintButton(QPainter& painter, const QStyleOption* option) {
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

} // namespace

void AppStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const {
    if (element == PE_PanelButtonCommand)
        paintButton(*painter, option);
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
            painter->setPen(theme.ink);
            const bool underline = option->state.testFlag(State_HasFocus);
            painter->drawText(rect,
                              Qt::AlignCenter | (underline ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                              item->text);
        }
    } else if (element == CE_PushButtonLabel && isDefaultButton(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, theme.onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void AppStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                  QPainter* painter, const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Theme& theme = currentTheme();
    painter->fillRect(option->rect, theme.card);
    const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
    paintCard(*painter, handle,
              mix(theme.card, theme.dim, option->state.testFlag(State_MouseOver) ? 0.9 : 0.55), {}, 4);
}

QSize AppStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                 const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    switch (type) {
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
    return metric == PM_ScrollBarExtent ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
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
