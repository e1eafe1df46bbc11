#include "app/window/application.h"

#include "app/dialogs/settings_dialog.h"
#include "app/family/restore_progress.h"
#include "app/players/play_settings.h"
#include "app/players/roster.h"
#include "app/window/workspace.h"
#include "widgets/controls/appearance.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QScreen>

namespace puzzlebox {

Application::Application(const QString& dataDir, const QString& language, Opening opening,
                         Store::Timing timing)
    : language_(language), store_(dataDir, rulebooks(), timing),
      preferences_(store_.folder().readSettings()) {
    playAs(Roster(store_).chosen(opening.player));
    connect(&preferences_, &Preferences::changed, this, &Application::keepPreference);
    connect(&store_, &Store::catchingUp, this, [this] {
        if (player_ != nullptr)
            Roster(store_).setLast(player_->id());
        if (!QFile::exists(store_.folder().settingsPath()))
            for (const QString& key : preferences_.values().keys())
                if (!isPlaySetting(key))
                    keepPreference(key);
    });
    setUpAppearance(preferences_);
    if (opening.forChild)
        showChildWindow(opening, player_->id(), *QApplication::primaryScreen());
    else
        showWindow(std::move(opening));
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
    if (event->type() != QEvent::FileOpen || window_ == nullptr)
        return false;
    window_->openFile(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

Application::~Application() = default;

void Application::playAs(const Profile& profile) {
    player_ = std::make_unique<Player>(store_, profile);
    Roster(store_).setLast(profile.id);
    const QVariantMap own = player_->settings();
    for (const QString& key : preferences_.values().keys() + own.keys())
        if (isPlaySetting(key))
            preferences_.set(key, own.value(key));
}

void Application::keepPreference(const QString& key) {
    if (isPlaySetting(key))
        player_->keepSetting(key, preferences_.value(key));
    else
        store_.keepSetting(key, preferences_.value(key));
}

void Application::showWindow(Opening opening) {
    window_ = std::make_unique<MainWindow>(*player_, preferences_, std::move(opening));
    connect(window_.get(), &MainWindow::switchRequested, this, &Application::switchTo, Qt::QueuedConnection);
    connect(window_.get(), &MainWindow::removalRequested, this, &Application::removePlayer,
            Qt::QueuedConnection);
    connect(window_.get(), &MainWindow::restoreRequested, this, &Application::restoreFrom,
            Qt::QueuedConnection);
    connect(window_.get(), &MainWindow::childModeRequested, this, &Application::enterChildMode,
            Qt::QueuedConnection);
    window_->show();
    QApplication::setQuitOnLastWindowClosed(true);
}

void Application::showChildWindow(const Opening& opening, PlayerId returnsTo, const QScreen& screen) {
    childWindow_ = std::make_unique<ChildWindow>(*player_, preferences_);
    if (opening.make)
        childWindow_->open(opening.make, opening.failed);
    else if (opening.module != nullptr)
        childWindow_->showGame(*opening.module);
    const auto leave = [this, returnsTo] {
        QApplication::setQuitOnLastWindowClosed(false);
        childWindow_.reset();
        playAs(Roster(store_).ofOrLast(returnsTo));
        showWindow({});
    };
    connect(childWindow_.get(), &ChildWindow::left, this, leave,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    childWindow_->setGeometry(screen.geometry());
    childWindow_->showFullScreen();
    QApplication::setQuitOnLastWindowClosed(true);
}

// The ordinary window goes meanwhile, which stops its clock and takes its shortcuts out of reach.
void Application::enterChildMode(PlayerId child) {
    if (childWindow_)
        return;
    const PlayerId before = player_->id();
    const QScreen* screen = window_->screen();
    closeWindow();
    playAs(Roster(store_).ofOrLast(child));
    showChildWindow({}, before, *screen);
}

void Application::closeWindow() {
    QApplication::setQuitOnLastWindowClosed(false);
    window_->close();
    window_.reset();
}

void Application::switchTo(PlayerId player) {
    if (player == player_->id())
        return;
    closeWindow();
    playAs(Roster(store_).ofOrLast(player));
    showWindow({});
}

void Application::removePlayer() {
    const PlayerId leaving = player_->id();
    closeWindow();
    player_.reset();
    Roster roster(store_);
    const Result<> removed = roster.remove(leaving);
    playAs(roster.of(removed ? roster.last() : leaving));
    showWindow({});
    if (!removed)
        window_->tell(removed.error());
}

// With the window closed, no board is held or written while those of the backup arrive.
void Application::restoreFrom(const QString& path) {
    closeWindow();
    restoring_ = std::make_unique<RestoreProgress>();
    restoring_->start(store_.folder(), path, [this](const std::optional<Result<QString>>& outcome) {
        playAs(Roster(store_).of(player_->id()));
        showWindow({});
        if (outcome)
            window_->tell(*outcome);
    });
}

void Application::changeLanguage() {
    const bool wasInSettings = window_->findChild<SettingsDialog*>() != nullptr;
    Opening opening{.module = &window_->workspace().module(), .carried = window_->workspace().handOver()};
    closeWindow();
    language_.emplace(preferences_.picked(languageSetting));
    showWindow(std::move(opening));
    if (wasInSettings)
        (new SettingsDialog(preferences_, window_.get()))->open();
}

} // namespace puzzlebox
