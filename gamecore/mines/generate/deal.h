#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/random.h"
#include "gamecore/base/result.h"
#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/model/technique.h"

namespace puzzlebox::mines {

/// What a deal promises of the first click.
enum class Deal : std::uint8_t {
    NoGuess, ///< It opens an area, and reasoning can finish the board from there.
    Opening, ///< It opens an area.
    Classic  ///< It is safe.
};

/// A no-guess deal draws again until it has dealt this many cells: 1,000 Expert boards, of which about one in
/// eight is fair. Only then does repair begin.
inline constexpr std::int64_t cellsDrawnBeforeRepair = 480'000;

struct DealOrder {
    /// In cells and nodes visited: a few seconds.
    static constexpr std::int64_t defaultBudget = 200'000'000;

    Size size;
    int mines = 0;
    int start = 0;
    Deal deal = Deal::NoGuess;
    /// For a no-guess board: the hardest step that it must need.
    std::optional<Technique> technique;
    std::int64_t budget = defaultBudget;
};

/// The most mines that leave room for what the deal promises at `start`.
int roomForMines(Size size, int start, Deal deal);

/// The most mines with which a no-guess deal of this size can be relied on, wherever it starts.
int reliableMines(Size size);

/// A layout that keeps the order's promise, or why there is none: no room, the budget spent, or cancelled.
Result<Layout> dealLayout(const DealOrder& order, Random& random, const Job& job = {});

} // namespace puzzlebox::mines
