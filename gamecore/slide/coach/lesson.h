#pragma once

#include "gamecore/slide/solver/mover.h"

#include <QString>

namespace puzzlebox::slide {

/// "Slide 7 up.", for the tile in `cell`, which touches the gap.
QString describeStep(const Board& board, int cell);

/// Why a step of the taught method is made. Empty for a shortcut.
QString explain(const Aim& aim);

} // namespace puzzlebox::slide
