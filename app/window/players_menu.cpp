#include "app/window/players_menu.h"

#include "app/family/picture_button.h"
#include "app/family/player_dialog.h"
#include "app/family/players_dialogs.h"
#include "app/family/who_plays_dialog.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/notice.h"

#include <QDir>
#include <QEvent>

namespace puzzlebox {
namespace {

QString backupFilter() {
    return PlayersMenu::tr("Puzzlebox backups (*%1)").arg(backupSuffix);
}

} // namespace

PlayersMenu::PlayersMenu(Player& player, Preferences& preferences, QWidget& window)
    : QMenu(tr("&Players"), &window), player_(player), preferences_(preferences), window_(window),
      portrait_(new PictureButton(40, &window)),
      switch_(makeAction(this, tr("&Switch Player…"), {}, Qt::CTRL | Qt::Key_U, [this] { askWhoPlays(); })),
      roster_(makeAction(this, {}, {}, {}, [this] { showRoster(); })),
      backUpAll_(makeAction(this, {}, {}, {}, [this] { askToBackUp({}); })),
      cancel_(makeAction(this, tr("Cancel"), {}, {}, [this] { worker_.cancel(); })) {
    addActions({switch_, makeAction(this, tr("&New Player…"), {}, {}, [this] { addPlayer(); }), roster_,
                makeSeparator(this), backUpAll_,
                makeAction(this, tr("&Restore…"), {}, {}, [this] { askToRestore(); })});
    connect(portrait_, &QAbstractButton::clicked, switch_, &QAction::trigger);
    connect(&player.store(), &Store::playersChanged, this, &PlayersMenu::refresh);
    window.installEventFilter(this);
    refresh();
}

QWidget* PlayersMenu::portrait() const {
    return portrait_;
}

// Another window may have added or renamed someone.
bool PlayersMenu::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &window_)
        return QMenu::eventFilter(watched, event);
    if (event->type() == QEvent::WindowActivate)
        refresh();
    return false;
}

void PlayersMenu::refresh() {
    Profile own = player_.profile();
    bool hasOthers = false;
    for (const Profile& player : Roster(player_.store()).all()) {
        hasOthers = hasOthers || player.id != own.id;
        own = player.id == own.id ? player : own;
    }
    portrait_->present(own.picture, own.title());
    portrait_->setAccessibleDescription(withoutMnemonic(switch_->iconText()));
    portrait_->setVisible(hasOthers);
    switch_->setVisible(hasOthers);

    roster_->setText(hasOthers ? tr("&Edit Players…") : tr("&Edit Player…"));
    backUpAll_->setText(hasOthers ? tr("&Back Up Everyone…") : tr("&Back Up…"));
}

void PlayersMenu::askWhoPlays() {
    auto* dialog = new WhoPlaysDialog(player_.store(), player_.id(), false, &window_);
    connect(dialog, &WhoPlaysDialog::chosen, this, &PlayersMenu::switchRequested);
    dialog->open();
}

void PlayersMenu::addPlayer() {
    auto* dialog = new PlayerDialog(player_.store(), {}, &window_);
    connect(dialog, &PlayerDialog::saved, this, &PlayersMenu::switchRequested);
    dialog->open();
}

void PlayersMenu::showRoster() {
    if (!switch_->isVisible())
        return (new PlayerDialog(player_.store(), Roster(player_.store()).of(player_.id()), &window_))
            ->open();
    auto* dialog = new RosterDialog(player_.store(), player_.id(), &window_);
    connect(dialog, &RosterDialog::currentRemoved, this, &PlayersMenu::removalRequested);
    connect(dialog, &RosterDialog::backupRequested, this, &PlayersMenu::askToBackUp);
    dialog->open();
}

void PlayersMenu::showWork(const QString& text) {
    if (work_ == nullptr) {
        work_ = new Notice(&window_, scaled(110));
        connect(&worker_, &Worker::progressed, work_, &Notice::setProgress);
    }
    worker_.waitBriefly(std::chrono::milliseconds(250));
    if (worker_.isBusy())
        work_->showWork(text, cancel_);
}

// The file is named by its date alone, since a player's name never becomes a path.
void PlayersMenu::askToBackUp(std::optional<PlayerId> only) {
    const QString name = (only ? "player" : "players") +
                         QDateTime::currentDateTime().toString("-yyyy-MM-dd-hhmm") + backupSuffix;
    askWhereToSave(
        window_, preferences_, tr("Back Up"), backupFilter(), name, [=, this](const QString& path) {
            worker_.run([=, folder = player_.store().folder()](
                            const Job& job) { return backUp(folder, only, path, job); },
                        [=, this](const Result<>& done) {
                            work_->hide();
                            const QString news =
                                tr("Backed up to “%1”. To use it, choose Players > Restore on any computer.");
                            emit finished(done ? Result<QString>(news.arg(QDir::toNativeSeparators(path)))
                                               : done.error());
                        });
            showWork(tr("Backing up…"));
        });
}

void PlayersMenu::askToRestore() {
    askForFile(
        window_, preferences_, tr("Restore a Backup"), {backupFilter(), tr("All files (*)")},
        [this](const QString& path) { QTimer::singleShot(0, this, [=, this] { offerToRestore(path); }); });
}

void PlayersMenu::offerToRestore(const QString& path) {
    if (const auto& problem = player_.store().problem()) {
        emit finished(Error{tr("Nothing can be restored for now. %1").arg(problem->message)});
        return;
    }
    worker_.run(
        [path, folder = player_.store().folder()](const Job& job) { return readBackup(folder, path, job); },
        [=, this](const Result<std::vector<Arrival>>& arrivals) {
            work_->hide();
            if (!arrivals) {
                emit finished(arrivals.error());
                return;
            }
            auto* dialog = new RestoreDialog(*arrivals, &window_);
            connect(dialog, &QDialog::accepted, this, [=, this] { emit restoreRequested(path); });
            dialog->open();
        });
    showWork(tr("Reading the backup…"));
}

} // namespace puzzlebox
