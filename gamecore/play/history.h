#pragma once

#include "gamecore/play/event.h"

namespace puzzlebox {

/// A game as the records count it. Undo erases none of it, and its first end fixes it for good.
struct Score {
    Status status = Status::Playing; ///< How the game first ended.
    std::int64_t ms = 0;
    int steps = 0;
    bool assisted = false;

    friend bool operator==(const Score&, const Score&) = default;
};

/// A puzzle and its log, which only grows. The board, undo and redo follow from the two.
class History {
public:
    explicit History(GamePtr game);

    /// A copy, which costs far less than playing the log again.
    History copy() const;

    const Game& game() const { return *game_; }
    const std::vector<Event>& events() const { return events_; }
    /// The moves that lead from the puzzle to the board as it is now.
    const std::vector<Move>& standing() const { return standing_; }
    bool canUndo() const { return !standing_.empty(); }
    bool canRedo() const { return !undone_.empty(); }
    bool hasStarted() const { return canUndo() || canRedo(); }

    /// Every step made. Undo and redo neither add one nor take one away.
    int steps() const { return steps_; }
    bool isAssisted() const { return assisted_; }
    std::int64_t lastMs() const { return events_.empty() ? 0 : events_.back().ms; }
    /// Whether a move has started the clock.
    bool isTimed() const { return hasStarted() && startMs_; }
    /// The time played when the game's clock reads `ms`. It is less only in a log whose clock ran before the
    /// game had begun, as release 0.1 let it.
    std::int64_t playedMs(std::int64_t ms) const {
        return std::max<std::int64_t>(0, ms - startMs_.value_or(ms));
    }
    /// How many events the score covers: all of them, or those up to the game's first end.
    size_t scoredEvents() const { return firstEnd_ ? eventsToFirstEnd_ : events_.size(); }
    /// The score when the game's clock reads `ms`.
    Score score(std::int64_t ms) const;

    /// Applies and logs the event. One that cannot happen now is left out, and gives nothing.
    std::optional<Change> append(const Event& event);
    /// The first `count` events, on this puzzle or on the one that it was dealt as. Fewer if the job is
    /// cancelled.
    History replayed(size_t count, GamePtr puzzle = {}, const Job& job = {}) const;

private:
    std::optional<Change> apply(const Event& event);

    GamePtr game_;
    std::vector<Event> events_;
    std::vector<Move> standing_;
    std::vector<Move> undone_;
    int steps_ = 0;
    bool assisted_ = false;
    std::optional<std::int64_t> startMs_;
    std::optional<Score> firstEnd_;
    size_t eventsToFirstEnd_ = 0;
};

} // namespace puzzlebox
