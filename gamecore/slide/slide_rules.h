#pragma once

#include "gamecore/play/rulebook.h"

namespace puzzlebox::slide {

const Rulebook& rules();

class ShortestSolver;

/// The program's one solver, whose tables are cached in the system's cache folder.
ShortestSolver& sharedSolver();

} // namespace puzzlebox::slide
