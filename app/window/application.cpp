#include "app/window/application.h"

#include "app/dialogs/settings_dialog.h"
#include "app/window/workspace.h"

#include <QApplication>

namespace puzzlebox {

Application::Application(Preferences& preferences, const QString& dataDir, const QString& language,
                         Opening opening)
    : preferences_(preferences), language_(language), store_(dataDir),
      window_(std::make_unique<MainWindow>(store_, preferences, std::move(opening))) {
    window_->show();
    // Queued, because the control that made the change goes with the window.
    connect(
        &preferences, &Preferences::changed, this,
        [this](const QString& key) {
            if (key == languageSetting.key)
                changeLanguage();
        },
        Qt::QueuedConnection);
}

void Application::changeLanguage() {
    const bool wasInSettings = window_->findChild<SettingsDialog*>() != nullptr;
    Opening opening{.row = &window_->workspace().game().row(), .carried = window_->workspace().handOver()};
    QApplication::setQuitOnLastWindowClosed(false);
    window_->close();
    window_.reset();
    language_.emplace(preferences_.picked(languageSetting));
    window_ = std::make_unique<MainWindow>(store_, preferences_, std::move(opening));
    window_->show();
    QApplication::setQuitOnLastWindowClosed(true);
    if (wasInSettings)
        (new SettingsDialog(window_->workspace(), preferences_))->open();
}

} // namespace puzzlebox
