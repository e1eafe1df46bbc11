#include "app/translations/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace puzzlebox {

std::vector<Choice> languages() {
    return {{"en", "English"}, {"zh_CN", "简体中文"}, {"zh_TW", "繁體中文"}};
}

QString languageFor(const QStringList& preferred) {
    for (const QString& name : preferred) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN";
        if (locale.language() == QLocale::English)
            break;
    }
    return "en";
}

Language::Language(const QString& choice) {
    const std::vector<Choice> known = languages();
    const bool isKnown = std::ranges::find(known, choice, &Choice::key) != known.end();
    const QString key = isKnown ? choice : languageFor(QLocale::system().uiLanguages());
    // English has a translation too, which holds only its singular forms.
    if (key != "en" && qt_.load("qtbase_" + key, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qt_);
    if (own_.load(":/translations/puzzlebox_" + key))
        QCoreApplication::installTranslator(&own_);
}

} // namespace puzzlebox
