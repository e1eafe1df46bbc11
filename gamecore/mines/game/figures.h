#pragma once

#include "gamecore/mines/game/mines_game.h"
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

    // These two are rounded here and nowhere else, so that they read the same wherever they are shown.
    static constexpr int speedDecimals = 3;
    static constexpr int efficiencyDecimals = 1;

    /// Nothing for a game that took no time.
    std::optional<double> bbbvPerSecond() const;
    /// The 3BV solved for every 100 clicks.
    double efficiency() const;
};

struct WastedClick {
    size_t event = 0;             ///< The index of its release in the log.
    int cell = 0;                 ///< -1 off the board.
    Action action = Action::Open; ///< What such a click is for.
};

// `history` is of a MinesGame.

/// The clicks that changed nothing, in order.
std::vector<WastedClick> wastedClicksOf(const History& history);
/// Up to the last event.
Figures figuresOf(const History& history);
/// Up to where the game first ended, as its record keeps them.
Figures scoredFiguresOf(const History& history);

} // namespace puzzlebox::mines
