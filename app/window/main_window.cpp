#include "app/window/main_window.h"

#include "app/files/game_files.h"
#include "app/window/file_actions.h"
#include "app/window/menus.h"
#include "app/window/rail.h"
#include "app/window/workspace.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/notice.h"
#include "widgets/paint/art.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace puzzlebox {
namespace {

const QString geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(Store& store, Preferences& preferences, Opening opening)
    : store_(store), preferences_(preferences), workspace_(new Workspace(store, preferences)),
      files_(new FileActions(*workspace_, preferences)), notice_(new Notice(this, scaled(112))),
      trouble_(new Notice(this, -12)),
      setAside_(makeAction(this, tr("Keep it aside and start a new one"), {}, {}, [this] {
          if (const Failure failure = store_.setAside())
              tell(failure->message);
      })) {
    auto* menus = new Menus(*workspace_, *files_, preferences, store.path());
    setMenuBar(menus);
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new Rail(menus->games(), {menus->book(), menus->records()}));
    layout->addWidget(workspace_, 1);

    setWindowTitle("Puzzlebox");
    setWindowIcon(QPixmap::fromImage(renderArt("icon", {64, 64})));
    setAcceptDrops(true);
    setMinimumSize(720, 520);
    if (!restoreGeometry(preferences.value(geometryKey).toByteArray()))
        resize(QSize(1100, 720).boundedTo(screen()->availableSize()));
    // Saved as it changes, since the program may never get to close.
    geometryDelay_.setSingleShot(true);
    geometryDelay_.setInterval(500);
    connect(&geometryDelay_, &QTimer::timeout, this, &MainWindow::saveGeometryNow);

    connect(workspace_, &Workspace::noticeRaised, this, &MainWindow::tell);
    connect(files_, &FileActions::reading, notice_, &QWidget::hide);
    connect(files_, &FileActions::failed, this, &MainWindow::tell);
    connect(&store, &Store::troubleChanged, this, &MainWindow::showTrouble);
    for (HeldGame& held : opening.carried)
        workspace_->open(std::move(held.playthrough), held.id);
    if (opening.game)
        workspace_->open(std::move(*opening.game));
    else if (opening.row != nullptr)
        workspace_->showGame(*opening.row);
    else
        workspace_->showLastGame();
    if (!opening.otherFile.isEmpty())
        files_->take(*asDropped(opening.otherFile));
    showTrouble();
    if (opening.problem)
        tell(opening.problem->message);
}

void MainWindow::tell(const QString& text) {
    notice_->tell(text);
}

void MainWindow::showTrouble() {
    if (const std::optional<Trouble>& trouble = store_.trouble())
        trouble_->tell(trouble->message,
                       trouble->kind == Trouble::Kind::Damaged ? QList{setAside_} : QList<QAction*>());
    else
        trouble_->hide();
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
