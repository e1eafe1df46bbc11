#pragma once

#include "gamecore/mines/formats/screenshot/reading.h"

namespace puzzlebox::mines::screenshot {

/// Lets the rules decide between symbols that look nearly alike, and doubts the cells that break them.
/// False if so many do that the reading is worthless.
bool checkByRules(Reading& reading);

} // namespace puzzlebox::mines::screenshot
