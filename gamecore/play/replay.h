#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/play/session.h"

namespace puzzlebox {

/// Winds a session of its own to any point of a played game. A position counts changes to the board.
/// A long way is wound on a worker, and the session follows when that is done.
class Replay {
public:
    explicit Replay(Playthrough played);

    Session& session() { return session_; }
    /// It never changes, so any thread may read it.
    const std::shared_ptr<const Playthrough>& played() const { return played_; }

    int length() const { return static_cast<int>(stops_.size()) - 1; }
    int position() const;
    /// The time of the last event up to the position.
    std::int64_t ms() const;
    /// The time of the first event still to come, or at the end that of the last.
    std::int64_t nextEventMs() const;
    /// The position that so many events lead to.
    int positionAt(size_t eventCount) const;

    void seek(int position);
    /// Goes to just before the event with that index, pointer and all.
    void seekEvent(size_t event) { show(event); }
    /// The index of the first event still to come.
    size_t nextEvent() const { return wanted_; }
    /// Whether the session has yet to follow.
    bool isWinding() const { return session_.history().events().size() != wanted_; }
    /// Plays on, pointer and all, until the game's clock reads `ms`.
    void playUntil(std::int64_t ms);

private:
    const std::vector<Event>& events() const { return played_->history.events(); }
    void show(size_t eventCount);

    std::shared_ptr<const Playthrough> played_;
    Session session_;
    std::vector<size_t> stops_; ///< How many events lead to each position.
    size_t wanted_ = 0;         ///< How many events the session shows, or soon will.
    Worker winder_{"replay position"};
};

} // namespace puzzlebox
