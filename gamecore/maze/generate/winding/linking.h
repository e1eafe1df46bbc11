#pragma once

#include "gamecore/maze/generate/winding/web.h"

namespace puzzlebox::maze {

/// Links the ends of each span, and all near cells with a clear way between them.
void linkNeighbours(Web& web, const Ground& ground);

/// Joins separate pieces, such as letters, by the shortest stems that keep clear of everything else.
void linkPieces(Web& web, const Job& job);

} // namespace puzzlebox::maze
