#pragma once

#include "gamecore/base/result.h"

#include <span>
#include <vector>

namespace puzzlebox {

constexpr int mostTextLines = 2'000'000;

struct Line {
    QStringView text;
    int number = 0;                 ///< In the file, from 1.
    const QChar* written = nullptr; ///< The same characters as the file has them, if it is from one.

    /// A part of the line, as it was written.
    QStringView asWritten(QStringView part) const;
    /// The message, with the number of this line before it.
    Error fault(const QString& message) const;
    /// Says that the character at `index` has no meaning here, and what would have.
    Error stray(qsizetype index, const QString& advice) const;
};
using Lines = std::span<const Line>;

/// Text without the differences that mean nothing: it is in lower case with ASCII for full-width forms,
/// and has no empty lines and no trailing spaces.
class CleanText {
public:
    static Result<CleanText> of(QString text);

    Lines lines() const { return lines_; }
    /// A part of one of the lines, as it was written.
    QStringView asWritten(QStringView part) const;
    /// The lines from the first that `isRow` to the last, which leaves out a title and any notes below.
    Lines board(bool (*isRow)(QStringView)) const;

private:
    QString written_;
    QString folded_;
    std::vector<Line> lines_;
};

/// Whether the line is written in `alphabet` but for spaces and a slip or two, which a title is not.
bool isMostlyOf(QStringView line, QStringView alphabet);

} // namespace puzzlebox
