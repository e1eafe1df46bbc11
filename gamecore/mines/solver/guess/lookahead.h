#pragma once

#include "gamecore/mines/solver/guess/outlook.h"

namespace puzzlebox::mines {

/// The cell most likely to survive both this move and the next, which is certain if this one proves a cell
/// safe. `settles` is from findTwins.
int lookAhead(Outlook& outlook, std::span<const double> settles);

} // namespace puzzlebox::mines
