#pragma once

#include "gamecore/files/clean_text.h"

namespace puzzlebox::slide {

/// A number, a sign for the gap or a stray word, and the columns of its row that it takes up.
struct Word {
    QStringView text;
    qsizetype from = 0;
    qsizetype end = 0;
    bool followsBlank = false; ///< Two separators stand before it, or one at the start of the row.

    /// 0 for the gap, and nothing for a stray word.
    std::optional<int> tile() const;
};

struct TypedRow {
    QStringView text;
    std::vector<Word> words;
    bool hasSeparators = false; ///< Other than spaces.
    bool endsBlank = false;
};

/// What follows a label such as "Board:".
QStringView withoutLabel(QStringView line);
/// Whether most of a line's words are tiles.
bool isRowOfTiles(QStringView line);
TypedRow typedRow(QStringView text);
/// Splits the text into rows at line ends, slashes, brackets or semicolons, whichever it uses for that.
std::vector<TypedRow> typedRows(QStringView text);

/// Where in a row that is one tile short the blank cell is, judging by the `whole` rows too.
std::optional<size_t> blankIn(const TypedRow& row, std::span<const TypedRow> whole);

} // namespace puzzlebox::slide
