#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/slide/model/board.h"

namespace puzzlebox::slide {

/// A board as people type it. It may be unsolvable.
Finding readTypedBoard(const CleanText& text);
/// The same, but it complains of any numbers, however unlike tiles.
Finding guessTypedBoard(const CleanText& text);
/// On one line, as speed solvers share it: `1 2 3/4 0 6/7 5 8`.
QString typedBoardOf(const Board& board);

} // namespace puzzlebox::slide
