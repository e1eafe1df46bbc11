#pragma once

#include "gamecore/maze/solver/route.h"

/// Whether a route can be guessed without searching. All of it goes by passages and the centres of cells, so
/// it holds for any shape. A route here has no waits.
namespace puzzlebox::maze {

/// What is asked of a route. Each includes those before it.
enum class Demand : std::uint8_t {
    None,
    Turns,    ///< It turns three times or more, and a fifth of it is away from the outer wall.
    Misleads, ///< Always heading for the goal goes wrong.
    Tours     ///< It visits about seven ninths of the maze.
};

/// 0 where the route meets the demand. Each part that it misses adds 1, and up to 1 more by how far.
double giveawayOf(const Maze& maze, const Route& route, Demand demand);

/// Gentle bends add up to a turn. The zigzag of a straight row of triangles is none.
int turnCount(const Lattice& lattice, const Route& route);

/// The forks at which a wrong way, and not a mere niche, leads nearer to the goal than the right one.
int lureCount(const Maze& maze, const Route& route);

/// In widths of a path.
double lengthOf(const Lattice& lattice, const Route& route);

} // namespace puzzlebox::maze
