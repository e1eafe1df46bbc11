#pragma once

#include "gamecore/play/game.h"

#include <QString>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace puzzlebox {

/// A moment that a review points out.
struct Remark {
    enum class Kind : std::uint8_t {
        Mistake, ///< A move that could be seen to be wrong.
        Guess,   ///< A risk taken while there was a sure move.
        Forced,  ///< A risk that could not be avoided.
        Slow,    ///< A sound move that took long.
        Wasted   ///< A click that did nothing.
    };
    /// The name of each Kind on the command line.
    static constexpr std::array kindKeys{"mistake", "guess", "forced", "slow", "wasted"};

    size_t event = 0; ///< An index into the log.
    QString text;
    Kind kind = Kind::Mistake;
    /// The cell that it is about, on the board as it was before the event. Without one it is about the board
    /// that the event led to.
    std::optional<int> cell;
};

/// The best that is known through one stage of a game, from where the player began it.
struct BestWay {
    std::vector<Move> moves;
    bool isShortest = false; ///< Proved so.
};

/// The part of a game's time that went on one kind of move, or on one stage.
struct TimeSpent {
    QString key;
    QString technique; ///< The key of the broader kind that this belongs to.
    QString title;
    std::int64_t ms = 0;
    int moves = 0;
    int mistakes = 0;
    size_t firstEvent = 0; ///< Of a stage.
    std::optional<BestWay> best;
};

struct Review {
    std::vector<Remark> remarks;  ///< In order.
    std::vector<TimeSpent> spent; ///< It adds up to the game's time, where the game can tell.
};

} // namespace puzzlebox
