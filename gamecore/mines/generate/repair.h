#pragma once

#include "gamecore/base/random.h"
#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {

/// Moves mines at the places where reasoning stuck, so that it is likely to get further next time.
///
/// At each place one number's unknown cells are all cleared or all mined, which that number then tells by
/// itself. The difference is made up where no number has looked yet. The cells around `start` stay clear.
Layout repaired(const Layout& layout, Reasoner& stuck, int start, Random& random);

} // namespace puzzlebox::mines
