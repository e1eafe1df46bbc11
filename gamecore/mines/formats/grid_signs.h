#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/files/letter_grid.h"
#include "gamecore/mines/model/layout.h"
#include "gamecore/mines/model/position.h"

/// What the letters of a typed Minesweeper grid stand for, which only the whole grid can tell.
namespace puzzlebox::mines {

constexpr Alphabet gridAlphabet{u"0123456789*xmb@#f!⚑hu?.·-_o~■□▢⬜⬛❓", u"", true,
                                qsizetype{10} * largestSide* largestSide};

/// As a rectangle, in which a blank is a 0 if it can be one and otherwise only spacing.
Result<LetterGrid> withBlanksSettled(const LetterGrid& grid);

/// The letter for a mine in a grid that has no numbers.
std::optional<QChar> mineLetterOf(const LetterGrid& grid);
/// One letter for a mine and another for a safe cell.
Result<Layout> plainLayoutIn(const LetterGrid& grid, QChar mine);

/// Mines with the number in each other cell. Nothing if the grid is not such, and an error if a few of its
/// numbers are wrong.
std::optional<Result<Layout>> answerIn(const LetterGrid& grid);
/// Numbers, covered cells and flags.
Result<Position> positionShownBy(const LetterGrid& grid, int mineCount);

} // namespace puzzlebox::mines
