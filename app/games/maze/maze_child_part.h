#pragma once

#include "app/games/module/child_part.h"

namespace puzzlebox::maze {

const ChildPart& childPart();

} // namespace puzzlebox::maze
