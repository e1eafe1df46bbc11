#include "app/window/application.h"

#include "app/dialogs/settings_dialog.h"
#include "app/window/workspace.h"
#include "widgets/controls/appearance.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace puzzlebox {

Application::Application(const QString& dataDir, const QString& language, Opening opening,
                         Store::Timing timing)
    : language_(language), store_(dataDir, rulebooks(), timing), player_(store_),
      preferences_(store_.folder().readSettings()) {
    connect(&preferences_, &Preferences::changed, &store_,
            [this](const QString& key) { store_.keepSetting(key, preferences_.value(key)); });
    connect(&store_, &Store::catchingUp, this, [this] {
        if (!QFile::exists(store_.folder().settingsPath()))
            for (const auto& [key, value] : preferences_.values().asKeyValueRange())
                store_.keepSetting(key, value);
    });
    setUpAppearance(preferences_);
    window_ = std::make_unique<MainWindow>(player_, preferences_, std::move(opening));
    window_->show();
    // Queued, because the control that made the change goes with the window.
    connect(
        &preferences_, &Preferences::changed, this,
        [this](const QString& key) {
            if (key == languageSetting.key)
                changeLanguage();
        },
        Qt::QueuedConnection);
    qApp->installEventFilter(this);
}

// macOS does not name a double-clicked file in the call, but sends it.
bool Application::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    window_->openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void Application::changeLanguage() {
    const bool wasInSettings = window_->findChild<SettingsDialog*>() != nullptr;
    Opening opening{.module = &window_->workspace().module(), .carried = window_->workspace().handOver()};
    QApplication::setQuitOnLastWindowClosed(false);
    window_->close();
    window_.reset();
    language_.emplace(preferences_.picked(languageSetting));
    window_ = std::make_unique<MainWindow>(player_, preferences_, std::move(opening));
    window_->show();
    QApplication::setQuitOnLastWindowClosed(true);
    if (wasInSettings)
        (new SettingsDialog(preferences_, window_.get()))->open();
}

} // namespace puzzlebox
