#pragma once

#include "gamecore/base/random.h"
#include "gamecore/mines/model/puzzle.h"

namespace puzzlebox::mines {

/// A fresh, small board, played up to the point where the lesson's idea is the way on. Once that has been
/// used, single numbers finish it.
Puzzle drawExample(Lesson lesson, Random& random);

} // namespace puzzlebox::mines
