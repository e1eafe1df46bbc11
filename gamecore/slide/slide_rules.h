#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/play/history.h"
#include "gamecore/play/rulebook.h"
#include "gamecore/slide/solver/shortest_solver.h"

namespace puzzlebox::slide {

const Rulebook& rules();

/// The program's one solver, whose tables are cached in the system's cache folder.
ShortestSolver& sharedSolver();

} // namespace puzzlebox::slide
