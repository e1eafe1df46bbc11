#include "widgets/controls/button.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/card.h"
#include "widgets/controls/mnemonic.h"
#include "widgets/paint/art.h"

#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QToolTip>

namespace puzzlebox {
namespace {

constexpr int padding = 14;
constexpr int iconGap = 8;
constexpr double radius = 11;

int iconSide() {
    return scaled(20);
}

} // namespace

Button::Button(QAction* action, Kind kind, QWidget* parent) : QToolButton(parent), kind_(kind) {
    setDefaultAction(action);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setFont(kind == Kind::Rail ? scaledFont(0.92, QFont::DemiBold)
                               : scaledFont(1.05, kind == Kind::Plain ? QFont::Medium : QFont::DemiBold));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    if (kind == Kind::Dropdown)
        setPopupMode(InstantPopup);
}

QString Button::icon() const {
    const QString name = kind_ == Kind::Dropdown ? "chevron" : iconName(defaultAction());
    return name.isEmpty() ? name : "icons/" + name;
}

void Button::setIconOnly(bool iconOnly) {
    if (std::exchange(iconOnly_, iconOnly) != iconOnly)
        updateGeometry();
}

// Layouts ask again and again, and measuring shapes the text each time.
int Button::textWidth() const {
    if (measured_.text != text() || measured_.font != font())
        measured_ = {text(), font(), fontMetrics().horizontalAdvance(withoutMnemonic(text()))};
    return measured_.width;
}

int Button::widthFor(bool iconOnly) const {
    if (iconOnly && !icon().isEmpty())
        return scaled(42);
    return textWidth() + 2 * padding + (icon().isEmpty() ? 8 : iconSide() + iconGap);
}

QSize Button::sizeHint() const {
    if (kind_ == Kind::Rail)
        return {std::max(scaled(68), textWidth() + 12), scaled(66)};
    return {widthFor(iconOnly_), scaled(42)};
}

bool Button::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QToolButton::event(event);
    const QString keys = defaultAction()->shortcut().toString(QKeySequence::NativeText);
    const QString tip = keys.isEmpty() ? withoutMnemonic(toolTip())
                                       : QStringLiteral("%1 (%2)").arg(withoutMnemonic(toolTip()), keys);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       "<nobr>" + tip.toHtmlEscaped() + "</nobr>", this);
    return true;
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QToolButton::keyPressEvent(event);
}

/// Returns the colour for what goes on it.
QColor Button::paintGround(QPainter& painter) const {
    const Theme& theme = currentTheme();
    const double shade = !isEnabled() ? 0 : isDown() ? 0.13 : underMouse() ? 0.06 : 0;
    const bool framed = kind_ == Kind::Plain || kind_ == Kind::Dropdown;
    QColor ink = kind_ == Kind::Rail ? theme.dim : theme.ink;
    if (kind_ == Kind::Primary && isEnabled()) {
        paintCard(painter, rect(), mix(theme.accent, theme.ink, 2 * shade), {}, radius);
        ink = theme.onAccent;
    } else if (isChecked()) {
        paintCard(painter, rect(), mix(theme.bar, theme.accent, 0.12 + shade),
                  framed ? theme.accent : QColor(), radius);
        ink = theme.accent;
    } else if (framed || kind_ == Kind::Primary || shade > 0) {
        paintCard(painter, rect(), mix(framed ? theme.card : theme.bar, theme.ink, shade),
                  framed ? theme.line : QColor(), radius);
    }
    if (hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(kind_ == Kind::Primary ? theme.ink : theme.accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), radius - 1, radius - 1);
    }
    return isEnabled() ? ink : mix(theme.dim, theme.card, 0.4);
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor ink = paintGround(painter);
    painter.setPen(ink);
    const int side = kind_ == Kind::Rail ? scaled(28) : iconSide();
    QRect iconRect((width() - side) / 2, (height() - side) / 2, side, side);
    if (icon().isEmpty()) {
        painter.drawText(rect(), Qt::AlignCenter, withoutMnemonic(text()));
        return;
    }
    if (kind_ == Kind::Rail) {
        iconRect.moveTop(scaled(10));
        painter.drawText(rect().adjusted(0, iconRect.bottom(), 0, -2), Qt::AlignCenter,
                         withoutMnemonic(text()));
    } else if (kind_ == Kind::Dropdown) {
        iconRect.moveRight(width() - 10);
        const QRect textRect(padding + 2, 0, iconRect.left() - padding - 2, height());
        painter.drawText(textRect, Qt::AlignVCenter,
                         fontMetrics().elidedText(withoutMnemonic(text()), Qt::ElideRight, textRect.width()));
    } else if (!iconOnly_) {
        iconRect.moveLeft((width() - widthFor(false)) / 2 + padding - 1);
        painter.drawText(rect().adjusted(iconRect.right() + iconGap, 0, 0, 0), Qt::AlignVCenter,
                         withoutMnemonic(text()));
    }
    paintArt(painter, icon(), iconRect, ink);
}

QList<Button*> refillWithButtons(QLayout& layout, const QList<QAction*>& actions) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        // It may be in the middle of its own click.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    QList<Button*> buttons;
    for (QAction* action : actions) {
        buttons << new Button(action, buttons.isEmpty() ? Button::Kind::Primary : Button::Kind::Plain);
        layout.addWidget(buttons.back());
        buttons.back()->show();
    }
    return buttons;
}

} // namespace puzzlebox
