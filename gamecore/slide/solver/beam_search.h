#pragma once

#include "gamecore/slide/solver/budget.h"
#include "gamecore/slide/solver/stage.h"

namespace puzzlebox::slide {

struct BeamSpec {
    int width = 1;
    double power = 2.3; ///< A tile's cost grows as its distance to this power.
};

/// The widest beam that fits in six megabytes, which is what play can spare.
int widestBeam(Size size);

/// A way to the end of a stage, or to the most promising board short of it.
struct Approach {
    Steps steps;
    bool arrives = false;
};

/// Keeps only the `width` most promising boards after each step. It gives up when they stop getting better,
/// or when the budget runs out.
Approach beamSearch(const Board& board, const Stage& stage, BeamSpec spec, Budget& budget);

} // namespace puzzlebox::slide
