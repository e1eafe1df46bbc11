#include "tests/stress/referee.h"

#include "app/child/play_screen.h"
#include "app/editor/editor_page.h"
#include "app/window/players_menu.h"
#include "tests/stress/whereabouts.h"
#include "tests/support/autoplayer.h"
#include "tests/support/core/invariants.h"
#include "widgets/sound/sounds.h"

namespace puzzlebox::testing {

Referee::Referee(QString dataDir, std::map<QString, int>& counts)
    : dataDir_(std::move(dataDir)), counts_(counts) {
    qApp->installEventFilter(this);
}

void Referee::greet(Application& application) {
    if (std::exchange(greeted_, &ownWindow(application)) != nullptr)
        return;
    if (!store_) {
        store_.emplace(dataDir_);
        players_.emplace(dataDir_);
    }
    if (gamesArrive_)
        store_->acceptWins();
    note(players_->look(application, std::exchange(gamesArrive_, false)));
    if (application.childWindow() == nullptr)
        watch(application.window());
}

void Referee::look(Application& application, bool thoroughly) {
    boards_.removeAll(nullptr);
    for (BoardView* board : boards_) {
        if (!board->isVisible())
            continue;
        note(brokenRule(sessionOf(*board)));
        if (thoroughly)
            checkLog(*board);
    }
    if (thoroughly)
        note(players_->look(application, false));
}

void Referee::lookAtWholeStore() {
    note(store_->expectNewWins(0));
    note(store_->checkIntegrity());
    for (const auto& [what, count] : players_->counts())
        counts_[what] += count;
}

bool Referee::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Show || !watched->isWidgetType())
        return false;
    if (auto* board = qobject_cast<BoardView*>(watched); board != nullptr && !boards_.contains(board))
        watch(*board);
    if (const auto* editor = qobject_cast<EditorPage*>(watched))
        connect(&editor->drafting(), &Drafting::edited, this, &Referee::countEdit, Qt::UniqueConnection);
    if (static_cast<QWidget*>(watched)->isWindow() || qobject_cast<Page*>(watched) != nullptr)
        count(QString("shown: ") + watched->metaObject()->className());
    return false;
}

void Referee::watch(MainWindow& window) {
    connect(&window, &MainWindow::restoreRequested, this, [this] {
        count("restores");
        gamesArrive_ = true;
    });
    connect(window.findChild<PlayersMenu*>(), &PlayersMenu::finished, this,
            [this](const Result<QString>& outcome) { count(outcome ? "backups" : "backups refused"); });
}

void Referee::watch(BoardView& board) {
    boards_ << &board;
    if (!storedGameOn(board))
        return;
    for (const Sounds* sounds : board.window()->findChildren<Sounds*>())
        connect(sounds, &Sounds::played, this, &Referee::countSound, Qt::UniqueConnection);
    const Session& session = sessionOf(board);
    const auto outcome = std::make_shared<Status>(session.score().status);
    connect(&session, &Session::loaded, this, [outcome, &session] { *outcome = session.score().status; });
    connect(&session, &Session::changed, this, [=, this, &board, &session] {
        const Event::Kind kind = session.history().events().back().kind;
        if (kind != Event::Kind::Assist)
            count(session.rules().key() + (kind == Event::Kind::Move ? ": moves" : ": undos and redos"));
        if (std::exchange(*outcome, session.score().status) != session.score().status)
            checkEnding(board);
    });
}

void Referee::checkEnding(BoardView& board) {
    const Session& session = sessionOf(board);
    const bool won = session.score().status == Status::Won;
    const bool isListed = session.playthrough().origin != Origin::Imported;
    count(session.rules().key() + (won ? ": wins" : ": losses"));
    note(brokenRule(session));
    checkLog(board);
    note(store_->expectNewWins(won && isListed ? 1 : 0));
    if (around<PlayScreen>(&board) != nullptr)
        note(store_->expectSticker(*storedGameOn(board)));
}

void Referee::checkLog(BoardView& board) {
    note(brokenReplay(sessionOf(board)));
    if (const auto game = storedGameOn(board))
        note(store_->compare(sessionOf(board), *game));
}

} // namespace puzzlebox::testing
