#pragma once

#include "gamecore/files/clean_text.h"

namespace puzzlebox {

/// The characters in which one game's grids are written.
struct Alphabet {
    QStringView plain; ///< What most cells are.
    QStringView marks; ///< What a few may be.
    /// Whether bars and ruled lines may part the cells, and the spaces in a row may be uneven.
    bool isTable = false;
    qsizetype mostCharacters = 0; ///< Of a text that holds a board within the game's limits.

    bool has(QChar letter) const { return plain.contains(letter) || marks.contains(letter); }
};

/// A row of cells, one character each, without the commas, quotes and brackets that they were written in.
/// A blank cell is a space, -1 is `*`, and the pictures of a bomb and a flag are `*` and `f`.
struct LetterRow {
    const Line* line = nullptr;
    QString cells;
    std::vector<int> columns; ///< Where in the line each cell is.
    int separator = -1;       ///< The column of the first one that parts two cells.
    int fields = 0;           ///< How many cells they part it into, blank ones too.
    int blankFields = 0;      ///< Those that were taken off its start, as an indent.
    int blankRowsAbove = 0;   ///< Lines of nothing but blanks, as wide as the board.
    int emptyLinesAbove = 0;  ///< Shorter ones, unless all the rows have them.

    QChar at(qsizetype x) const { return x < cells.size() ? cells[x] : u' '; }
    int indent() const;
    int letterCount() const { return static_cast<int>(cells.size() - cells.count(u' ')); }
    Error stray(qsizetype x, const QString& advice) const { return line->stray(columns[x], advice); }

    /// Keeps the cells at the places for which `keeps` is true.
    template <typename Keeps>
    void keepIf(Keeps keeps) {
        qsizetype kept = 0;
        for (qsizetype x = 0; x < cells.size(); ++x) {
            if (keeps(x)) {
                cells[kept] = QChar(cells[x]);
                columns[kept++] = columns[x];
            }
        }
        while (kept > 0 && cells[kept - 1] == u' ')
            --kept;
        cells.truncate(kept);
        columns.resize(kept);
    }
    void dropBlanks() {
        keepIf([this](qsizetype x) { return cells[x] != u' '; });
    }
};

/// The line from column `from` as one row, or as one for each list in brackets. None if it has no letter.
std::vector<LetterRow> letterRowsOf(const Line& line, qsizetype from, const Alphabet& alphabet);

} // namespace puzzlebox
