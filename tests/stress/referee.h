#pragma once

#include "app/pages/game_page.h"
#include "tests/stress/invariants.h"
#include "tests/stress/store_audit.h"
#include "tests/support/autoplayer.h"

#include <QApplication>
#include <QPointer>

namespace puzzlebox::testing {

/// Watches every board that is shown, keeps the first broken rule, and counts what happened.
class Referee : public QObject {
public:
    explicit Referee(QString dataDir) : dataDir_(std::move(dataDir)) { qApp->installEventFilter(this); }

    const QString& fault() const { return fault_; }
    void note(const QString& fault) { fault_ = fault_.isEmpty() ? fault : fault_; }

    const std::map<QString, int>& counts() const { return counts_; }
    void count(const QString& what) { ++counts_[what]; }

    /// A thorough look also replays each log and reads the store.
    void look(bool thoroughly) {
        boards_.removeAll(nullptr);
        for (const BoardView* board : boards_) {
            if (!board->isVisible())
                continue;
            note(brokenRule(sessionOf(*board)));
            if (thoroughly)
                checkLog(*board);
        }
    }

    void lookAtWholeStore() {
        note(audit().expectNewWins(0));
        note(audit().checkIntegrity());
    }

private:
    static GamePage* pageOf(const BoardView& board) {
        QWidget* ancestor = board.parentWidget();
        while (ancestor != nullptr && qobject_cast<GamePage*>(ancestor) == nullptr)
            ancestor = ancestor->parentWidget();
        return static_cast<GamePage*>(ancestor);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Show || !watched->isWidgetType())
            return false;
        if (auto* board = qobject_cast<BoardView*>(watched); board != nullptr && !boards_.contains(board))
            watch(*board);
        if (static_cast<QWidget*>(watched)->isWindow() || qobject_cast<Page*>(watched) != nullptr)
            count(QString("shown: ") + watched->metaObject()->className());
        return false;
    }

    void watch(BoardView& board) {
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

    void checkEnding(const BoardView& board) {
        const Session& session = sessionOf(board);
        const bool won = session.score().status == Status::Won;
        const bool isListed =
            pageOf(board)->recorder().id() && session.playthrough().origin != Origin::Imported;
        count(session.rules().key() + (won ? ": wins" : ": losses"));
        note(brokenRule(session));
        checkLog(board);
        note(audit().expectNewWins(won && isListed ? 1 : 0));
    }

    void checkLog(const BoardView& board) {
        note(brokenReplay(sessionOf(board)));
        if (GamePage* page = pageOf(board); page != nullptr && page->recorder().id())
            note(audit().compare(page->session(), *page->recorder().id()));
    }

    /// Opened late, since the app makes the store.
    StoreAudit& audit() { return audit_ ? *audit_ : audit_.emplace(dataDir_); }

    QString dataDir_;
    std::optional<StoreAudit> audit_;
    QList<QPointer<BoardView>> boards_;
    QString fault_;
    std::map<QString, int> counts_;
};

} // namespace puzzlebox::testing
