#pragma once

#include "app/pages/game_page.h"
#include "tests/stress/store_audit.h"
#include "tests/support/autoplayer.h"
#include "tests/support/core/invariants.h"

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
    void look(bool thoroughly);
    void lookAtWholeStore();

private:
    static GamePage* pageOf(const BoardView& board);
    bool eventFilter(QObject* watched, QEvent* event) override;

    void watch(BoardView& board);
    void checkEnding(const BoardView& board);
    void checkLog(const BoardView& board);

    /// Opened late, since the app makes the store.
    StoreAudit& audit() { return audit_ ? *audit_ : audit_.emplace(dataDir_); }

    QString dataDir_;
    std::optional<StoreAudit> audit_;
    QList<QPointer<BoardView>> boards_;
    QString fault_;
    std::map<QString, int> counts_;
};

} // namespace puzzlebox::testing
