#pragma once

#include "gamecore/slide/solver/patterns.h"
#include "gamecore/slide/solver/plain_search.h"

namespace puzzlebox::slide {

/// What `plainSearch` answers, found far sooner. `board` is solvable and has the size of `patterns`.
std::optional<Steps> patternSearch(const Board& board, const Patterns& patterns, Budget& budget,
                                   int longest = anyLength);

} // namespace puzzlebox::slide
