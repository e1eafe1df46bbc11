#pragma once

#include "app/book/book.h"

#include <QSet>

namespace puzzlebox::book {

/// Makes the puzzles of one book, no two alike.
class PuzzleRun {
public:
    /// The spec's recipes must be prepared. It and the job must outlive the run.
    PuzzleRun(const BookSpec& spec, const Job& job);

    /// One child's puzzles, easiest first. Each call is for the next child.
    Result<std::vector<PaperPuzzle>> next();
    Result<PaperPuzzle> cover(QSizeF room);

private:
    PageSpec pageOf(const Part& part, QSizeF room) const;
    Result<PaperPuzzle> make(int index);

    const BookSpec& spec_;
    const Job& job_;
    QStringList letters_;
    int count_;
    Random random_;
    int deal_;
    std::vector<int> turns_; ///< How many puzzles each part has made.
    QSet<QByteArray> seen_;
};

} // namespace puzzlebox::book
