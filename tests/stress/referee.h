#pragma once

#include "tests/stress/players_audit.h"
#include "tests/stress/store_audit.h"

#include <QApplication>
#include <QPointer>

namespace puzzlebox {
class BoardView;
}

namespace puzzlebox::testing {

/// Watches every window and board that is shown, keeps the first broken rule, and counts what happened.
class Referee : public QObject {
public:
    Referee(QString dataDir, std::map<QString, int>& counts);

    const QString& fault() const { return fault_; }
    void count(const QString& what) { ++counts_[what]; }

    /// Comes before any input, so that what a window does by opening is told apart from play.
    void greet(Application& application);
    /// A thorough look also replays each log and reads the store.
    void look(Application& application, bool thoroughly);
    void lookAtWholeStore();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void note(const QString& fault) { fault_ = fault_.isEmpty() ? fault : fault_; }

    void watch(MainWindow& window);
    void watch(BoardView& board);
    void checkEnding(BoardView& board);
    void checkLog(BoardView& board);
    void countSound() { count("sounds"); }
    void countEdit() { count("edits"); }

    QString dataDir_;
    std::map<QString, int>& counts_;
    // Opened late, since the app makes the store.
    std::optional<StoreAudit> store_;
    std::optional<PlayersAudit> players_;
    QPointer<QWidget> greeted_;
    bool gamesArrive_ = true; ///< With the next window: those of the folder, or of a backup.
    QList<QPointer<BoardView>> boards_;
    QString fault_;
};

} // namespace puzzlebox::testing
