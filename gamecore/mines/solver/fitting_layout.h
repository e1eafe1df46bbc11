#pragma once

#include "gamecore/base/random.h"
#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/model/position.h"
#include "gamecore/mines/solver/census.h"

namespace puzzlebox::mines {

/// A layout that fits the position, so that it can be played on. Within the budget each is equally likely.
Result<Layout> fittingLayout(const Position& position, Random& random,
                             int nodeBudget = Census::defaultNodeBudget);

} // namespace puzzlebox::mines
