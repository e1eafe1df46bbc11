#include "app/window/main_window.h"

#include "app/family/who_plays_dialog.h"
#include "app/files/game_files.h"
#include "app/window/file_actions.h"
#include "app/window/menus.h"
#include "app/window/players_menu.h"
#include "app/window/rail.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/notice.h"
#include "widgets/paint/art.h"
#include "widgets/sound/sounds.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace puzzlebox {
namespace {

const QString geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(Player& player, Preferences& preferences, Opening opening)
    : store_(player.store()), player_(player.id()), preferences_(preferences),
      workspace_(new Workspace(player, preferences)), files_(new FileActions(*workspace_, preferences)),
      players_(new PlayersMenu(player, preferences, *this)), notice_(new Notice(workspace_)),
      problem_(new Notice(this, -12)),
      repair_(makeAction(this, tr("Rescue my games, and keep the damaged file"), {}, {},
                         [this] { store_.repair(); })) {
    auto* menus = new Menus(*workspace_, *files_, preferences, store_.folder().databasePath());
    QAction* sound = makeSoundAction(preferences, soundSetting(player.profile().isChild()), this);
    menus->addToView(sound);
    menus->insertMenu(menus->actions().back(), players_);
    setMenuBar(menus);
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Rail(players_->portrait(), menus->games(),
                               {menus->childMode(), menus->book(), menus->progress()}, sound));
    layout->addWidget(workspace_, 1);

    setWindowTitle("Puzzlebox");
    setWindowIcon(QPixmap::fromImage(renderArt("icon", {64, 64})));
    setAcceptDrops(true);
    setMinimumSize(720, 520);
    if (!restoreGeometry(preferences.value(geometryKey).toByteArray()))
        resize(QSize(1100, 720).boundedTo(screen()->availableSize() - QSize(0, 32)));
    // Saved as it changes, since the program may never get to close.
    geometryDelay_.setSingleShot(true);
    geometryDelay_.setInterval(500);
    connect(&geometryDelay_, &QTimer::timeout, this, &MainWindow::saveGeometryNow);

    // What answers something that the player did leaves as they play on. Other news waits to be read.
    const auto tell = [this](const QString& text) {
        noticeIsAnswer_ = sender() == workspace_;
        notice_->tell(text);
    };
    connect(workspace_, &Workspace::noticeRaised, this, tell);
    connect(workspace_, &Workspace::playedOn, notice_, [this] {
        if (noticeIsAnswer_)
            notice_->hide();
    });
    connect(workspace_, &Workspace::pageShown, notice_, &QWidget::raise);
    connect(files_, &FileActions::answered, this,
            [this](const QString& text, const QList<QAction*>& remedies) {
                noticeIsAnswer_ = true;
                notice_->tell(text, remedies);
            });
    connect(files_, &FileActions::reading, notice_, &QWidget::hide);
    // Queued, so that the window is on screen before a backup that it was opened with is asked about.
    connect(files_, &FileActions::backupOffered, players_, &PlayersMenu::offerToRestore,
            Qt::QueuedConnection);
    connect(players_, &PlayersMenu::finished, this, &MainWindow::tell);
    connect(players_, &PlayersMenu::switchRequested, this, &MainWindow::switchRequested);
    connect(players_, &PlayersMenu::removalRequested, this, &MainWindow::removalRequested);
    connect(players_, &PlayersMenu::restoreRequested, this, &MainWindow::restoreRequested);
    connect(&store_, &Store::noticeRaised, this, tell);
    connect(&store_, &Store::problemChanged, this, &MainWindow::showProblem);
    connect(&JobErrors::instance(), &JobErrors::raised, this, tell);

    connect(menus->childMode(), &QAction::triggered, this, &MainWindow::askWhoPlays);

    open(std::move(opening));
    showProblem();
}

// The pages write as they go, which is after the notices have gone.
MainWindow::~MainWindow() {
    store_.disconnect(this);
}

void MainWindow::open(Opening opening) {
    workspace_->takeOver(std::move(opening.carried));
    const auto onFailure = [this, file = opening.file, context = opening.context,
                            failed = opening.failed](const Error& error) {
        const auto report = [failed, error] {
            if (failed)
                failed(error);
        };
        // A file that does not open unasked may open once the player has been asked.
        if (!file.isEmpty())
            return openFile(file, context, report);
        emit workspace_->noticeRaised(error.message);
        report();
    };
    if (opening.make)
        return workspace_->open(opening.module, opening.make, onFailure);
    workspace_->showGame(opening.module != nullptr ? *opening.module : workspace_->module());
    if (!opening.file.isEmpty())
        openFile(opening.file, opening.context);
}

void MainWindow::openFile(const QString& path, const ReadingContext& context,
                          const std::function<void()>& refused) {
    show(); // A question about the file must not come before its window, or it can end up behind it.
    files_->take(*asDropped(path), context, refused);
}

void MainWindow::tell(const Result<QString>& outcome) {
    noticeIsAnswer_ = true;
    outcome ? notice_->confirm(*outcome) : notice_->tell(outcome.error().message);
}

void MainWindow::askWhoPlays() {
    if (const std::vector<Profile> players = Roster(store_).all();
        players.size() == 1 && players.front().age > 0) {
        emit childModeRequested(players.front().id);
        return;
    }
    auto* dialog = new WhoPlaysDialog(store_, player_, true, this);
    connect(dialog, &WhoPlaysDialog::chosen, this, &MainWindow::childModeRequested);
    dialog->open();
}

void MainWindow::showProblem() {
    if (const std::optional<StoreProblem>& problem = store_.problem())
        problem_->tell(problem->message,
                       problem->kind == StoreProblem::Kind::Damaged ? QList{repair_} : QList<QAction*>());
    else
        problem_->hide();
}

void MainWindow::saveGeometryNow() {
    preferences_.set(geometryKey, saveGeometry());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        geometryDelay_.start();
    else if (event->type() == QEvent::Close)
        saveGeometryNow();
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // Always a copy: accepting a proposed move would let the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(FileActions::mayHoldGame(*event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_->take(*event->mimeData());
}

} // namespace puzzlebox
