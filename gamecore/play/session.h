#pragma once

#include "gamecore/play/playthrough.h"
#include "gamecore/play/stopwatch.h"

#include <QObject>
#include <span>

namespace puzzlebox {

class Worker;

/// Plays one playthrough at a time: it owns the history and the clock, and says what changed.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Playthrough first, Clock clock = steadyMilliseconds);

    /// Its `ms` is as of the last event or stop; `elapsedMs()` is current.
    const Playthrough& playthrough() const { return current_; }
    /// A copy of the game as it stands, with its clock.
    Playthrough snapshot() const;
    const Rulebook& rules() const { return *current_.rules; }
    const Recipe& recipe() const { return current_.recipe; }
    const History& history() const { return current_.history; }
    const Game& game() const { return history().game(); }
    /// The game as its own type, for the view that knows it.
    template <typename OwnGame>
    const OwnGame& gameAs() const {
        return game().as<OwnGame>();
    }

    std::int64_t elapsedMs() const { return stopwatch_.ms(); }
    /// The time that the player is shown.
    std::int64_t playedMs() const { return history().playedMs(elapsedMs()); }
    Score score() const { return history().score(elapsedMs()); }
    bool isClockRunning() const { return stopwatch_.isRunning(); }
    bool isPaused() const { return paused_; }
    bool isDealing() const;
    bool takesMoves() const { return !paused_ && game().status() == Status::Playing; }

    void load(Playthrough next);

    /// Plays each move that is legal, as one change. During a deal they wait their turn.
    void play(std::span<const Move> moves);
    void play(Move move) { play({&move, 1}); }
    void undo();
    void redo();
    /// A view says what it has shown. If that counts, the game is marked assisted.
    void helped(Help help);
    /// Whether showing that now would mark the game.
    bool wouldCount(Help help) const;
    /// Whoever sees this session only watches, so no help counts.
    void markAsReplay() { isReplay_ = true; }
    void track(Pointer pointer);
    /// Appends events that already have their times, for a replay.
    void playBack(std::span<const Event> events);
    void cancelDeal();

    void setPaused(bool paused);
    /// Whether the player can see the board. A session begins unseen, so its clock stands still.
    void setShown(bool shown);

signals:
    /// The playthrough is about to be replaced.
    void leaving();
    /// Another playthrough is in place: every pointer into the last one is dead.
    void loaded();
    /// The puzzle was dealt, which replaced the game object.
    void dealt();
    /// The player is making a move, which is not in the log yet.
    void aboutToPlay();
    /// The log grew. It comes before `changed`, so a move is stored before it is shown.
    void logged();
    void changed(const puzzlebox::Change& change);
    /// A view says that the player walked into a wall, which is no move.
    void bumped();
    /// The clock started or stopped, or the pause or the deal did.
    void stateChanged();
    void dealProgressed(double share);
    void dealFailed(const QString& reason);

private:
    void log(Event event);
    void deal(Dealer dealer, std::span<const Move> moves);
    void announce(const Change& change);
    void updateClock();

    Playthrough current_;
    Stopwatch stopwatch_;
    Worker* dealer_;
    std::vector<Move> waiting_;
    bool paused_ = false;
    bool shown_ = false;
    bool isReplay_ = false;
};

} // namespace puzzlebox
