#pragma once

#include "gamecore/mines/generate/deal.h"

namespace puzzlebox::mines {

/// A game of hide-and-seek. It is dealt at once, with its start open, so that there is something to think
/// about from the first look; and dealt again if that leaves nowhere for a friend not to be.
Result<Puzzle> hideFriends(Spec spec, Random& random, const Job& job = {});

} // namespace puzzlebox::mines
