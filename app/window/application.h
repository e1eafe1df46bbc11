#pragma once

#include "app/translations/language.h"
#include "app/window/main_window.h"

namespace puzzlebox {

/// What outlives the window. A change of language builds the window anew around the same games.
class Application : public QObject {
public:
    /// `language` holds for this run, until the player chooses another.
    Application(Preferences& preferences, const QString& dataDir, const QString& language, Opening opening);

    MainWindow& window() const { return *window_; }

private:
    void changeLanguage();

    Preferences& preferences_;
    std::optional<Language> language_;
    Store store_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace puzzlebox
