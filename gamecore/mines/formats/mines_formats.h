#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::mines {

Formats formats();

} // namespace puzzlebox::mines
