#pragma once

#include "app/players/player.h"
#include "gamecore/play/session.h"

namespace puzzlebox {

/// Keeps the store in step with the session on one of a player's boards.
class Recorder : public QObject {
    Q_OBJECT

public:
    /// `entry` is that of the session's game.
    Recorder(Player& player, QString board, Session& session, GameEntry entry = {});
    /// The game stays on its board, for any window to resume.
    ~Recorder() override;

    const GameEntry& entry() const { return entry_; }
    /// Puts a game that the store may know already into the session.
    void load(StoredGame game);
    void save();

signals:
    /// A game that is won or lost has been stored.
    void ended(puzzlebox::GameId game);
    /// The session's game was deleted from the store. No more of it is written.
    void gameRemoved();

private:
    void attach(GameEntry entry);
    void onLogged();
    void adoptHelp();
    bool write(bool mayMeasure);
    void finish(bool leaves);

    Player& player_;
    QString board_;
    Session& session_;
    GameEntry entry_;
    std::optional<GameEntry> nextEntry_;
    QTimer laterSave_;
    bool puzzleIsNew_ = false;
    bool measured_ = false;
    bool removed_ = false;
    bool sharedHelp_ = false; ///< The other games of its puzzle know of this one's help.
};

} // namespace puzzlebox
