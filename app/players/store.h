#pragma once

#include "app/players/schema.h"
#include "gamecore/base/worker.h"
#include "gamecore/play/playthrough.h"

#include <QLockFile>
#include <QTimer>

namespace puzzlebox {

using GameId = qint64;

/// One window's hold on the database. Its troubles are told once, and never stop play.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(const QString& dataDir);

    const QString& path() const { return path_; }
    const std::optional<Trouble>& trouble() const { return trouble_; }
    /// This window's number among those open on the store.
    int seat() const { return seat_; }

    /// Each returns whether the transaction went through.
    bool read(const std::function<void(Database&)>& body);
    bool write(const std::function<void(Database&)>& body);

    /// The game that was last on that board, now held by this window. None if another window has it.
    std::optional<GameId> holdLastShown(const Rulebook& rules);
    /// Fails where another window has the game.
    Failure hold(GameId id);
    /// Lets a game go. Unfinished, it counts as abandoned; never started, it is dropped.
    void leave(GameId id);
    Result<Playthrough> load(GameId id);

    /// Whether a later game has the same puzzle, from which the player may have learnt this one.
    bool wasPlayedAgain(GameId id);

    /// Deletes one game, or with no id all of them, but for those that other windows hold.
    Failure remove(std::optional<GameId> id);
    /// Renames a damaged database and starts an empty one.
    Failure setAside();

signals:
    void troubleChanged();
    /// Games are gone, perhaps one that is on a board.
    void gamesRemoved();
    /// Another database is in place, so ids from the last one mean nothing.
    void replaced();

private:
    void open();
    void takeSeat();
    QString seatPath(int seat) const;
    void releaseDeadHolds(Database& database) const;
    bool isHeldElsewhere(Database& database, GameId id) const;
    void setTrouble(std::optional<Trouble> trouble);

    QString path_;
    std::unique_ptr<QLockFile> seatLock_;
    int seat_ = 0;
    std::unique_ptr<Database> database_;
    std::optional<Trouble> trouble_;
    QTimer syncTimer_;
    std::optional<Worker> syncer_;
};

} // namespace puzzlebox
