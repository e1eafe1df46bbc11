#pragma once

#include "gamecore/book/grading.h"
#include "gamecore/maze/generate/generate.h"
#include "widgets/paint/maze/paper/maze_sheet.h"

/// Making a maze that both fits its room and has its level's difficulty.
namespace puzzlebox::maze {

/// In millimetres.
constexpr double crayonCorridor = 8;
constexpr double narrowestCorridor = 2;

double corridorFor(std::optional<book::Step> step);

/// Says so, and what would fit, if the maze is too large for the room.
Result<> checkFit(const MazeSheet& sheet, QSizeF room, double corridor);

/// Chooses the size. `spec` is that of the step's level, and its generator may be changed if `isFree`.
Result<MazeSheet> fitToRoom(const Spec& spec, bool isFree, book::Step step, QSizeF room, Random& random,
                            const Job& job);

} // namespace puzzlebox::maze
