#pragma once

#include "app/players/store.h"
#include "gamecore/play/session.h"

namespace puzzlebox {

/// Keeps the store in step with a session. What could not be written is tried again.
class Recorder : public QObject {
    Q_OBJECT

public:
    /// `id` is the session's game, where that came from the store and is held by this window.
    Recorder(Store& store, Session& session, std::optional<GameId> id);
    ~Recorder() override;

    std::optional<GameId> id() const { return id_; }
    /// Puts another game into the session, with an `id` as above.
    void load(Playthrough game, std::optional<GameId> id);
    void save();

signals:
    /// The session's game was deleted from the store. No more of it is written.
    void gameRemoved();

private:
    void attach(std::optional<GameId> id, bool hasOwnMove);
    void onLogged();
    void saveAndMeasure();
    void write(bool mayMeasure);
    void checkStillStored();
    GameId insertGame(Database& database) const;
    void updateGame(Database& database, GameId id) const;

    Store& store_;
    Session& session_;
    QTimer laterSave_;
    std::optional<GameId> id_;
    std::optional<GameId> resuming_;
    size_t savedEvents_ = 0;
    bool hasOwnMove_ = false; ///< A game is listed from the player's first move; a file's moves are not that.
    bool puzzleSaved_ = false;
    bool measured_ = false;
    bool failing_ = false;
    bool removed_ = false;
};

} // namespace puzzlebox
