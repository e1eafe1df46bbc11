#pragma once

#include "gamecore/mines/formats/screenshot/shape.h"

#include <vector>

namespace puzzlebox::mines::screenshot {

/// The usual ways to draw each symbol, with pens from thin to fat.
std::vector<std::pair<Symbol, Patch<float>>> drawings();

} // namespace puzzlebox::mines::screenshot
