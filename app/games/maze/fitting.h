#pragma once

#include "app/games/maze/printed_maze.h"
#include "gamecore/maze/generate/generate.h"

/// Making a maze that both fits its room and has its level's difficulty.
namespace puzzlebox::maze {

constexpr int lastCrayonLevel = 1;

/// In millimetres.
constexpr double toddlerCorridor = 12;
constexpr double crayonCorridor = 8;
constexpr double narrowestCorridor = 2;

/// What a maze on a page must keep to.
struct Fit {
    book::Step step;
    QSizeF room;
    double corridor = narrowestCorridor;
    bool mayBeEasier = false; ///< Whether the level gives way where such corridors leave no room for it.
};

/// A size or a hard level that was asked for by name counts for more than the age.
double corridorFor(const book::PageSpec& page);
/// A hidden picture needs many cells at any level, so the age alone decides.
double hiddenCorridorFor(const book::PageSpec& page);

/// Says so, and what would fit, if the maze is too large for the room.
Result<> checkFit(const PrintedMaze& printed, QSizeF room, double corridor);

/// Chooses the size. `spec` is that of the step's level, and its generator may be changed if `isFree`.
Result<PrintedMaze> fitToRoom(const Spec& spec, bool isFree, const Fit& fit, Random& random, const Job& job);

} // namespace puzzlebox::maze
