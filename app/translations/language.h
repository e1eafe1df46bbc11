#pragma once

#include "widgets/controls/preferences.h"

#include <QTranslator>

namespace puzzlebox {

inline constexpr Pick languageSetting{"window/language", "system"};

/// The languages that the app speaks, each named in itself.
std::vector<Choice> languages();

/// The first of a system's preferred languages that the app speaks. Chinese goes by script, so Hong Kong
/// and Macao get Traditional and Singapore Simplified.
QString languageFor(const QStringList& preferred);

/// Translates the app and Qt's own dialogs while it lives. It needs an application object.
class Language {
public:
    /// Anything but a language's key means the system's.
    explicit Language(const QString& choice);

private:
    QTranslator qt_;
    QTranslator own_;
};

} // namespace puzzlebox
