#pragma once

#include "gamecore/mines/model/position.h"

namespace puzzlebox::mines {

/// A count of mines to offer for a position that lacks one: a standard board's own if the numbers allow it,
/// and otherwise one that they do allow. The position's own count is passed over.
int likelyMineCount(const Position& position);

} // namespace puzzlebox::mines
