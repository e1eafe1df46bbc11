#pragma once

#include "app/translations/language.h"
#include "app/window/main_window.h"

namespace puzzlebox {

/// What outlives the window. A change of language builds the window anew around the same games.
class Application : public QObject {
public:
    /// `language` holds for this run, until the player chooses another.
    Application(const QString& dataDir, const QString& language, Opening opening = {},
                Store::Timing timing = {});

    Player& player() { return player_; }
    Preferences& preferences() { return preferences_; }
    MainWindow& window() const { return *window_; }

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeLanguage();

    std::optional<Language> language_;
    Store store_;
    Player player_;
    Preferences preferences_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace puzzlebox
