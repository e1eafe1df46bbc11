#pragma once

#include "gamecore/mines/model/technique.h"
#include "gamecore/mines/solver/census.h"
#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {

// The two techniques that need a search. Single numbers must have come to a standstill before either.

/// Decides the cells that are certain by a sweep of this reasoner's clues. True if there was one.
bool applySweep(Reasoner& reasoner, const Sweep& sweep);

/// Counts the layouts that fit what is known, and shares them out if there are any.
Census::Outcome takeCensus(Reasoner& reasoner, Census& census);

/// Decides the cells that are certain by a census just taken of this reasoner. True if there was one.
bool applyCensus(Reasoner& reasoner, const Census& census);

/// Decides cells by the easiest technique beyond single numbers that can, and names it. Nothing if those up
/// to `limit` cannot.
std::optional<Technique> takeHarderStep(Reasoner& reasoner, Census& census, Technique limit);

} // namespace puzzlebox::mines
