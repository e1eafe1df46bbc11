#pragma once

#include "gamecore/mines/performance.h"
#include "widgets/parts/readings.h"

namespace puzzlebox {

/// "018", or "-03".
QString threeDigits(std::int64_t number);

/// The figures that a win shows large, after its time.
std::vector<Reading> readingsOf(const mines::Performance& played);

/// Those figures in one line, for a loss, whose words need the room.
QString summaryOf(const mines::Performance& played);

/// The clicks of each kind, and whether flags were used.
QString clicksOf(const mines::Performance& played);

} // namespace puzzlebox
