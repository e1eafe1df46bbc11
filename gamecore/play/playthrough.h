#pragma once

#include "gamecore/play/history.h"
#include "gamecore/play/rulebook.h"

namespace puzzlebox {

/// Where a board came from. Only a fresh one can set a record. The enumerators' values are stored.
enum class Origin : std::uint8_t {
    Fresh,
    Restarted,
    Seeded,
    File,
    Replay,  ///< Taken up in the middle of a replay.
    Imported ///< Already over when it was opened, so it stays out of the player's records.
};

/// One attempt at one puzzle: what a session plays, the store keeps and a file holds.
struct Playthrough {
    const Rulebook* rules;
    Recipe recipe;
    Origin origin;
    History history;
    std::int64_t ms = 0; ///< The game's clock.
    /// Set where the game is another program's replay. It is empty if that names nobody.
    std::optional<QString> playedBy;

    /// Won without help, on a board that the player could not have seen before.
    bool canSetRecord() const;
    /// A game of the player's own that is not over, and has had no help.
    bool isUnaidedSoFar() const;
    /// Takes away an unfinished game's claim to be fresh.
    void markSeen(Origin how);
    Playthrough copy() const { return {rules, recipe, origin, history.copy(), ms, playedBy}; }
    /// The same puzzle with an empty log.
    Playthrough restarted() const;
    /// A new, assisted attempt that begins with the board as it is now.
    Playthrough branched() const;
};

/// A new board. With a seed, it is the one that `new` prints for that seed.
Result<Playthrough> begin(const Rulebook& rules, const Recipe& recipe, std::optional<std::uint64_t> seed = {},
                          const Job& job = {});

} // namespace puzzlebox
