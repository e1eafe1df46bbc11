#pragma once

#include <QSizeF>
#include <array>
#include <cstdint>

class QLocale;

/// Everything on paper is measured in millimetres.
namespace puzzlebox::book {

enum class Paper : std::uint8_t { A4, Letter, A5 };
/// The stored name of each Paper.
inline constexpr std::array paperKeys{"a4", "letter", "a5"};

/// Upright.
QSizeF sizeOf(Paper paper);
Paper usualPaper(const QLocale& locale);
/// For the locale that this computer has for paper.
Paper usualPaper();

inline constexpr std::array perPageChoices{1, 2, 4, 6};

/// How a book is put on paper.
struct Format {
    Paper paper = Paper::A4;
    int perPage = 1;
    bool answers = true;
    bool booklet = false; ///< Two pages to each side of a sheet, which is then folded.

    QSizeF pageSize() const;
    QSizeF sheetSize() const { return booklet ? sizeOf(paper).transposed() : sizeOf(paper); }
    int answersPerPage() const { return perPage <= 2 ? 6 : 12; }
};

} // namespace puzzlebox::book
