#pragma once

#include "gamecore/maze/model/maze.h"

/// Placing what lies in a maze's cells. A cell holds one thing, and every key has its door.
namespace puzzlebox::maze {

enum class Thing : std::uint8_t { Start, Goal, Star, Key, Door };

std::optional<Thing> thingIn(const Maze& maze, int cell);

// Each says whether it changed anything.

/// Where the maze has all that it can hold of that thing, the oldest moves here. A key brings a door, on the
/// way to the goal if there is one. A door is that of the newest key.
bool placeThing(Maze& maze, Thing thing, int cell);
bool moveThing(Maze& maze, int from, int to);
/// The start and the last goal stay. An enemy goes if it walks there.
bool removeThing(Maze& maze, int cell);

/// Drops the enemies that a new wall or the start is in the way of.
void dropBlockedEnemies(Maze& maze);

} // namespace puzzlebox::maze
