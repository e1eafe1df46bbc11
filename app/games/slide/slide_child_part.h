#pragma once

#include "app/games/module/child_part.h"

namespace puzzlebox::slide {

const ChildPart& childPart();

} // namespace puzzlebox::slide
