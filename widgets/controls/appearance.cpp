#include "widgets/controls/appearance.h"

#include "gamecore/base/text.h"
#include "widgets/controls/app_style.h"
#include "widgets/controls/preferences.h"

#include <QApplication>
#include <QFontInfo>
#include <QStyleHints>
#include <QToolTip>
#include <QWidget>

namespace puzzlebox {
namespace {

constexpr double usualTextPixels = 13;
const Theme* shownTheme = nullptr;

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.card, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, mix(theme.dim, theme.card, 0.4));
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.bar);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.dim);
    palette.setColor(QPalette::BrightText, theme.red);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Mid, theme.line);
    palette.setColor(QPalette::Light, theme.card);
    return palette;
}

/// Before 6.5, Qt can neither be asked for the system's scheme nor tell of a change.
const Theme* systemTheme(const Theme* atStart) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
    if (scheme != Qt::ColorScheme::Unknown && atStart != &Theme::highContrast())
        return scheme == Qt::ColorScheme::Dark ? &Theme::dark() : &Theme::light();
#endif
    return atStart;
}

} // namespace

const Theme& currentTheme() {
    return shownTheme != nullptr ? *shownTheme : Theme::light();
}

void applyTheme(const Theme& theme) {
    if (std::exchange(shownTheme, &theme) == &theme)
        return;
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

void useAppFont() {
    QFont font = QGuiApplication::font();
    // Left to itself, a Western Windows would mix a Japanese face with a Chinese serif.
    font.setFamilies(installedFamilies({"Inter"})
                     << font.family() << installedFamilies({"Microsoft YaHei UI"}));
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) != nullptr)
        QApplication::setFont(font);
    else
        QGuiApplication::setFont(font);
}

std::vector<Choice> themeChoices() {
    return {{"system", Text::tr("System")},
            {"light", Text::tr("Light")},
            {"dark", Text::tr("Dark")},
            {"contrast", Text::tr("High contrast")}};
}

const Theme& themeLike(const QPalette& system) {
    const int ground = system.window().color().lightness();
    if (ground < 8 && system.windowText().color().lightness() > 120)
        return Theme::highContrast();
    return ground < 128 ? Theme::dark() : Theme::light();
}

void askDesktopForItsScheme() {
    if (qgetenv("XDG_CURRENT_DESKTOP").contains("GNOME") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORMTHEME"))
        qputenv("QT_QPA_PLATFORMTHEME", "xdgdesktopportal");
}

void setUpAppearance(Preferences& preferences) {
    // Qt starts with the system's palette, which ours then hides.
    static const Theme* const atStart = &themeLike(QApplication::palette());
    if (qobject_cast<AppStyle*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new AppStyle);
        useAppFont();
    }
    const auto follow = [&preferences] {
        const QHash<QString, const Theme*> themes{
            {"light", &Theme::light()}, {"dark", &Theme::dark()}, {"contrast", &Theme::highContrast()}};
        applyTheme(*themes.value(preferences.picked(themeSetting), systemTheme(atStart)));
    };
    follow();
    QObject::connect(&preferences, &Preferences::changed, &preferences, follow);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, &preferences, follow);
#endif
}

QFont scaledFont(double scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

int scaled(int pixels) {
    return qRound(pixels * std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / usualTextPixels));
}

} // namespace puzzlebox
