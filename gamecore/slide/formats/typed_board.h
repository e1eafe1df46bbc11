#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::slide {

/// A board as people type it. It may be unsolvable.
Finding readTypedBoard(const CleanText& text);

} // namespace puzzlebox::slide
