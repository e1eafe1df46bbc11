#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/random.h"
#include "gamecore/base/result.h"
#include "gamecore/mines/generate/spec.h"
#include "gamecore/mines/model/layout.h"

namespace puzzlebox::mines {

/// A no-guess deal draws again until it has dealt this many cells: 1,000 Expert boards, of which about one in
/// eight is fair. Only then does repair begin.
inline constexpr std::int64_t cellsDrawnBeforeRepair = 480'000;

/// In cells and nodes visited: a few seconds.
inline constexpr std::int64_t dealBudget = 200'000'000;

/// The most mines that leave room for what the deal promises at `start`.
int roomForMines(Size size, int start, Deal deal);

/// Across a board two cells wide, a lone mine could be in either, so a fair board has its mines in pairs.
bool hasLoneMine(Size size, int mines);

/// The most mines with which a no-guess deal of this size can be relied on, wherever it starts.
int reliableMines(Size size);

/// A layout that keeps the deal's promise at the spec's start, which must be set. Otherwise why there is
/// none: no room, no such board, the budget spent, or cancelled.
Result<Layout> dealLayout(const Spec& spec, Random& random, const Job& job = {},
                          std::int64_t budget = dealBudget);

} // namespace puzzlebox::mines
