#pragma once

#include "gamecore/base/random.h"
#include "gamecore/maze/solver/route.h"

/// The steps from a perfect maze to a puzzle, in their order. One that returns false found no room.
/// A cancelled job leaves the maze half done.
namespace puzzlebox::maze {

/// Puts doors along the route, and each key in a side branch between its door and the one before.
bool addLocks(Maze& maze, int count, Random& random, const Job& job);

/// If shunned, a wall that would cut off much of the route is opened only when no other is left.
enum class ShortCuts : std::uint8_t { Welcome, Shunned };

/// Opens that share of the dead ends, but never a way around a door.
void addLoops(Maze& maze, int percent, ShortCuts shortCuts, Random& random, const Job& job);

/// Sets enemies walking to and fro on the route, each with a niche beside its beat so that it can be passed
/// either way. Then puts stars off the route, spread along it, in dead ends where some are near enough.
bool addEnemiesAndStars(Maze& maze, int enemies, int stars, Random& random, const Job& job);

} // namespace puzzlebox::maze
