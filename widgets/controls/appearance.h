#pragma once

#include "widgets/paint/theme.h"

class QPalette;

namespace puzzlebox {

class Preferences;
struct Choice;

const Theme& currentTheme();
/// What the theme preference can be.
std::vector<Choice> themeChoices();
/// The theme nearest to a system's palette.
const Theme& themeLike(const QPalette& system);

/// Colours every widget, Qt's own included, and repaints them.
void applyTheme(const Theme& theme);

/// Inter where it is installed and else the system's typeface, at the system's size.
void useAppFont();

/// GNOME tells that it is dark only through its portal. Call this before the application is made.
void askDesktopForItsScheme();

/// Sets the app's style and typeface, and keeps its theme in step with the preference.
void setUpAppearance(Preferences& preferences);

/// The app's typeface at a multiple of the system's text size.
QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);

/// A length given for text of the usual size, grown with the system's text.
int scaled(int pixels);

} // namespace puzzlebox
