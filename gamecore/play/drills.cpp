#include "gamecore/play/drills.h"

#include <algorithm>
#include <array>

namespace puzzlebox {

int DrillSchedule::days() const {
    constexpr std::array waits{1, 2, 4, 8, 16, 32, 64};
    return waits[std::clamp(streak, 0, static_cast<int>(waits.size()) - 1)];
}

DrillSchedule DrillSchedule::after(DrillAnswer answer, qint64 now) const {
    constexpr qint64 hour = 3'600'000;
    DrillSchedule next{answer == DrillAnswer::Wrong ? 0 : streak + 1, std::nullopt};
    // Some hours early, so that "tomorrow" holds for whoever plays at about the same time each day.
    if (answer != DrillAnswer::Quick || streak == 0)
        next.due = now + (24 * qint64{next.days()} - 6) * hour;
    return next;
}

} // namespace puzzlebox
