#pragma once

#include "gamecore/play/session.h"

namespace puzzlebox {

/// Winds a session of its own to any point of a played game. A position counts changes to the board.
class Replay {
public:
    explicit Replay(Playthrough played);

    Session& session() { return session_; }
    const Playthrough& played() const { return played_; }
    int length() const { return static_cast<int>(stops_.size()) - 1; }
    int position() const;
    /// The time of the first event still to come, or at the end that of the last.
    std::int64_t nextEventMs() const;
    /// The position just after the event with that index.
    int positionAfter(size_t event) const;

    void seek(int position);
    /// Plays on, pointer and all, until the game's clock reads `ms`.
    void playUntil(std::int64_t ms);

private:
    size_t shownEvents() const { return session_.history().events().size(); }
    void show(size_t eventCount);

    Playthrough played_;
    Session session_;
    std::vector<size_t> stops_; ///< How many events lead to each position.
};

} // namespace puzzlebox
