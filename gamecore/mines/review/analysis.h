#pragma once

#include "gamecore/mines/model/pattern.h"
#include "gamecore/play/history.h"
#include "gamecore/play/remark.h"

namespace puzzlebox::mines {

/// What a played game shows: where it went wrong, and where the time went.
struct Analysis {
    struct Moment {
        Remark::Kind kind = Remark::Kind::Mistake;
        size_t event = 0;    ///< An index into the log. `History::replayed(event)` is the board before it.
        std::int64_t ms = 0; ///< Since the clock started.
        int cell = 0;        ///< The one that was opened, flagged or clicked in vain.
        std::int64_t thoughtMs = 0; ///< Since the move before.
        /// The cell that could have been worked out, and by what. It is `cell`, except that a needless guess
        /// has the easiest safe cell. A forced guess and a wasted click have neither.
        std::optional<int> provable;
        std::optional<Pattern> pattern;
    };

    /// The moves that needed one pattern.
    struct Cost {
        std::int64_t ms = 0; ///< Spent before them.
        int moves = 0;
        int mistakes = 0; ///< Certain mines opened, and guesses made in its place.
    };

    /// In order, whether they were survived or undone or not.
    std::vector<Moment> moments;
    /// These stop where the game first ended. They add up to the time of its last move until then.
    std::array<Cost, patternKeys.size()> byPattern{};
    Cost guessing; ///< Forced guesses, and flags that nothing proved.

    const Cost& costOf(Pattern pattern) const { return byPattern[static_cast<size_t>(pattern)]; }
};

/// `history` is of a MinesGame. The player is credited with what their earlier moves showed that they knew,
/// flagged or not, so a pattern is charged once. It is incomplete if the job is cancelled.
Analysis analyse(const History& history, const Job& job = {});

} // namespace puzzlebox::mines
