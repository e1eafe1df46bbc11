#include "tests/stress/referee.h"

namespace puzzlebox::testing {

void Referee::look(bool thoroughly) {
    boards_.removeAll(nullptr);
    for (const BoardView* board : boards_) {
        if (!board->isVisible())
            continue;
        note(brokenRule(sessionOf(*board)));
        if (thoroughly)
            checkLog(*board);
    }
}

void Referee::lookAtWholeStore() {
    note(audit().expectNewWins(0));
    note(audit().checkIntegrity());
}

GamePage* Referee::pageOf(const BoardView& board) {
    QWidget* ancestor = board.parentWidget();
    while (ancestor != nullptr && qobject_cast<GamePage*>(ancestor) == nullptr)
        ancestor = ancestor->parentWidget();
    return static_cast<GamePage*>(ancestor);
}

bool Referee::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Show || !watched->isWidgetType())
        return false;
    if (auto* board = qobject_cast<BoardView*>(watched); board != nullptr && !boards_.contains(board))
        watch(*board);
    if (static_cast<QWidget*>(watched)->isWindow() || qobject_cast<Page*>(watched) != nullptr)
        count(QString("shown: ") + watched->metaObject()->className());
    return false;
}

void Referee::watch(BoardView& board) {
    boards_ << &board;
    if (pageOf(board) == nullptr)
        return;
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

void Referee::checkEnding(const BoardView& board) {
    const Session& session = sessionOf(board);
    const bool won = session.score().status == Status::Won;
    const bool isListed = session.playthrough().origin != Origin::Imported;
    count(session.rules().key() + (won ? ": wins" : ": losses"));
    note(brokenRule(session));
    checkLog(board);
    note(audit().expectNewWins(won && isListed ? 1 : 0));
}

void Referee::checkLog(const BoardView& board) {
    note(brokenReplay(sessionOf(board)));
    if (GamePage* page = pageOf(board); page != nullptr)
        note(audit().compare(page->session(), page->recorder().entry().id));
}

} // namespace puzzlebox::testing
