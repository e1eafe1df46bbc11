#pragma once

#include "gamecore/play/history.h"
#include "gamecore/play/remark.h"
#include "gamecore/slide/solver/shortest_solver.h"

namespace puzzlebox::slide {

/// The splits of a game whose clock reads `ms`, each finished one with the shortest way through its stage.
/// Nobody finds that way by eye, so a stage gets a remark only if it was also far longer than the taught one.
Review reviewOf(const History& history, std::int64_t ms, ShortestSolver& solver, const Job& job = {});

} // namespace puzzlebox::slide
