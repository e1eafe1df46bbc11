#pragma once

#include "gamecore/play/history.h"

namespace puzzlebox::mines {

/// How a game was played, in the figures that experts compare.
struct Figures {
    std::int64_t ms = 0;
    int bbbv = 0;
    int solvedBbbv = 0;
    /// Wasted clicks count too. A key counts as the click that does the same.
    int leftClicks = 0;
    int rightClicks = 0;
    int chordClicks = 0;
    bool flagless = true;

    /// Nothing for a game that took no time.
    std::optional<double> bbbvPerSecond() const;
    /// The 3BV solved for every 100 clicks.
    double efficiency() const;
};

/// `history` is of a MinesGame, and is measured up to its last event.
Figures figuresOf(const History& history);

} // namespace puzzlebox::mines
