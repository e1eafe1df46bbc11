#pragma once

#include "gamecore/mines/game/figures.h"
#include "widgets/controls/counters.h"

namespace puzzlebox::mines {

/// "018", or "-03".
QString threeDigits(std::int64_t number);

/// The figures that a win shows large, after its time.
std::vector<Counter> countersOf(const Figures& played);

/// Those figures in one line, for a loss, whose words need the room.
QString summaryOf(const Figures& played);

/// The clicks of each kind, and whether flags were used.
QString clicksOf(const Figures& played);

} // namespace puzzlebox::mines
