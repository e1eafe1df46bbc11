#pragma once

#include "gamecore/mines/coach/walkthrough.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/play/event.h"
#include "gamecore/play/remark.h"

namespace puzzlebox::mines {

/// What there was to be seen at a remark. `before` is the game as it stood before the remark's `event`.
Walkthrough secondLookAt(const Remark& remark, const Event& event, const MinesGame& before,
                         const Job& job = {});

} // namespace puzzlebox::mines
