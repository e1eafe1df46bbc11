#pragma once

#include "gamecore/base/random.h"
#include "gamecore/play/history.h"

namespace puzzlebox {

enum class DrillAnswer : std::uint8_t {
    Wrong, ///< Or a lucky guess, or given with help.
    Slow,
    Quick
};

/// When a drill comes back.
struct DrillSchedule {
    int streak = 0; ///< Right answers in a row.
    /// Milliseconds since 1970. A new drill is due at once, and one that has been learnt never.
    std::optional<qint64> due = 0;

    /// The wait grows with each right answer. A quick one ends the drill, unless it is the first in a row,
    /// which may only show that the answer is fresh in mind.
    DrillSchedule after(DrillAnswer answer, qint64 now) const;
    /// The days that it waits.
    int days() const;

    friend bool operator==(const DrillSchedule&, const DrillSchedule&) = default;
};

/// How one game's drills are set and judged. It holds no state, so any thread may use it.
class DrillRules {
public:
    virtual ~DrillRules() = default;

    /// What the player is asked to do.
    virtual QString task() const = 0;
    /// The board of one of a Summary's drills, never the way round that it was played.
    virtual Result<GamePtr> set(const QJsonObject& drill, Random& random) const = 0;
    /// Nothing until the history holds an answer. `ms` is how long the board has been in view.
    virtual std::optional<DrillAnswer> judge(const History& history, std::int64_t ms) const = 0;
};

} // namespace puzzlebox
