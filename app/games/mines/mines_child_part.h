#pragma once

#include "app/games/module/child_part.h"

namespace puzzlebox::mines {

const ChildPart& childPart();

} // namespace puzzlebox::mines
