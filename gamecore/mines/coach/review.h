#pragma once

#include "gamecore/mines/coach/verdict.h"
#include "gamecore/mines/game/mines_game.h"

namespace puzzlebox::mines {

/// A move that opened cells, as the player faced it.
struct Moment {
    Position before;
    std::vector<int> cells;      ///< Those that it opened without a flood, any mine first.
    std::vector<int> wrongFlags; ///< Those that it trusted, if it was a chord that lost.
};

/// The cells that the game's last move opened without a flood, any mine first.
std::vector<int> aimedAt(const MinesGame& game);

/// The game's last move, if it opened anything.
std::optional<Moment> lastMoment(const MinesGame& game);

/// The verdict on the first of its cells that was not certain to be safe.
std::optional<Verdict> verdictOn(const Moment& moment, const Job& job = {});

} // namespace puzzlebox::mines
