#pragma once

#include "app/games/maze/printed_maze.h"

/// The maze for a page: the first of its looks that fits.
namespace puzzlebox::maze {

/// Where the page has a letter, the route draws it if it can. Otherwise the paths have room to print it.
Result<PrintedMaze> mazeFor(const book::PageSpec& page, Random& random, const Job& job);
Result<PrintedMaze> mazeForCover(const book::PageSpec& page, Random& random);

} // namespace puzzlebox::maze
