#pragma once

#include "gamecore/play/history.h"
#include "gamecore/play/remark.h"

namespace puzzlebox::mines {

/// A game's analysis in words. `ms` is its clock, which in an unfinished game runs on past the last move.
Review reviewOf(const History& history, std::int64_t ms, const Job& job = {});

} // namespace puzzlebox::mines
