#pragma once

#include "gamecore/base/grid.h"
#include "gamecore/files/letter_row.h"

#include <map>

namespace puzzlebox {

/// A board that is written with one character a cell: run together, spaced out, or as a table or a list.
class LetterGrid {
public:
    /// Nothing unless the lines hold at least two rows that are mostly in the alphabet.
    static std::optional<LetterGrid> in(Lines lines, const Alphabet& alphabet);
    /// Whether the lines are too long for `in` to look at, and seem to be a grid of `letters`.
    static bool isTooLarge(Lines lines, const Alphabet& alphabet, QStringView letters);

    const std::vector<LetterRow>& rows() const { return rows_; }
    Size size() const { return size_; }
    /// A short row goes on with blanks.
    QChar at(Point cell) const { return rows_[cell.y].at(cell.x); }
    /// How many cells are one of the `letters`.
    int count(QStringView letters) const;
    /// The one of them that most cells are. Nothing if none is.
    std::optional<QChar> commonest(QStringView letters) const;
    /// Whether the letter makes up three quarters of the grid's edge.
    bool isWalledBy(QChar letter) const;

    /// Fails at the first row that is not as long as the first.
    Result<> checkRectangle() const;
    /// Fails at the first cell that is none of the `letters`.
    Result<> checkOnly(QStringView letters, const QString& advice) const;

    /// With the blanks taken for mere spacing.
    LetterGrid withoutBlanks() const;
    /// With the blank columns that a table's separators show at its sides.
    LetterGrid withBlankSides() const;
    /// With a row of blanks for each line of them, and perhaps for each empty line.
    LetterGrid withBlankRows(bool emptyLinesToo) const;

private:
    explicit LetterGrid(std::vector<LetterRow> rows);

    std::vector<LetterRow> rows_;
    Size size_;
    std::map<QChar, int> counts_;
};

} // namespace puzzlebox
