#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/slide/model/board.h"

/// Moves as speed solvers write them: `R2D3LU`, where a letter is the way that the tiles go.
namespace puzzlebox::slide {

QString notationOf(const Board& from, const Steps& steps);
/// A run in one direction counts once.
int pushesIn(const Board& from, const Steps& steps);
/// The moves that lead from the solved board to `board`, given a solution of it.
QString scrambleNotation(const Board& board, const Steps& solution);

/// The steps that stand in a game, or that stood when it was won.
Steps stepsPlayed(const History& history);

/// A scramble, or a replay where the moves were made on the board on screen.
Finding readNotation(const CleanText& text, const ReadingContext& context);

} // namespace puzzlebox::slide
