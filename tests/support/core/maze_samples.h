#pragma once

#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/generate/generate.h"

#include <QStringList>

namespace puzzlebox::testing {

inline constexpr std::array everyShape{maze::Shape::Square, maze::Shape::Hex, maze::Shape::Triangle,
                                       maze::Shape::Circle};

maze::Maze built(const maze::Spec& spec, std::uint64_t seed);
/// For a level, from 0, at whatever size reaches it.
maze::Spec windingSpec(int level);
maze::MazeGame gameOn(const maze::Maze& maze);

int passageCount(const maze::Maze& maze);
/// Whether there is exactly one way to every cell.
bool isPerfect(const maze::Maze& maze);

/// A square maze from a drawing in blocks: # is a wall, S the start, G a goal and * a star.
maze::Maze drawnMaze(const QStringList& lines);

/// The move that goes to `cell`, or waits there.
Move moveTo(const maze::MazeGame& game, int cell);

/// With keys, an enemy and stars, and by the seed loops or fog.
maze::Maze furnished(maze::Shape shape, std::uint64_t seed);

/// Cells 0 to 7 in a row, from the start to the goal.
maze::Maze straightMaze();

inline const QStringList hook{"#########", "#S      #", "### ### #", "#G  #*  #", "#########"};

} // namespace puzzlebox::testing
