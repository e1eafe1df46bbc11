#pragma once

#include "app/child/child_window.h"
#include "app/translations/language.h"
#include "app/window/main_window.h"

namespace puzzlebox {

class RestoreProgress;

/// What outlives the window. A change of language or of player builds the window anew.
class Application : public QObject {
public:
    /// `language` holds for this run, until the player chooses another.
    Application(const QString& dataDir, const QString& language, Opening opening = {},
                Store::Timing timing = {});
    ~Application() override;

    Player& player() { return *player_; }
    Preferences& preferences() { return preferences_; }
    /// There is no window meanwhile.
    bool isRestoring() const { return window_ == nullptr && childWindow_ == nullptr; }
    /// There is either this window or a child's.
    MainWindow& window() const { return *window_; }
    ChildWindow* childWindow() const { return childWindow_.get(); }

    /// The player who leaves finds their games as they left them.
    void switchTo(PlayerId player);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void playAs(const Profile& profile);
    void keepPreference(const QString& key);
    void showWindow(Opening opening);
    void showChildWindow(const Opening& opening, PlayerId returnsTo, const QScreen& screen);
    void enterChildMode(PlayerId child);
    void closeWindow();
    void changeLanguage();
    void removePlayer();
    void restoreFrom(const QString& path);

    std::optional<Language> language_;
    Store store_;
    std::unique_ptr<Player> player_;
    Preferences preferences_; ///< The computer's, and those of whoever is playing.
    std::unique_ptr<MainWindow> window_;
    std::unique_ptr<RestoreProgress> restoring_; ///< It stands in for the window.
    std::unique_ptr<ChildWindow> childWindow_;
};

} // namespace puzzlebox
