#pragma once

#include "gamecore/mines/performance.h"
#include "widgets/parts/readings.h"

namespace puzzlebox {

/// "018", or "-03".
QString threeDigits(std::int64_t number);

/// A finished game's figures, as its result shows them. `bestMs` goes beside the time.
std::vector<Reading> readingsOf(const mines::Performance& played, std::optional<std::int64_t> bestMs);

} // namespace puzzlebox
