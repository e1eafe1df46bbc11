#pragma once

#include "gamecore/base/grid.h"
#include "gamecore/files/clean_text.h"

namespace puzzlebox::slide {

/// A letter and its count, and where they were written.
struct TypedMove {
    Point way; ///< That the tiles go.
    int tiles = 1;
    const Line* line = nullptr;
    qsizetype from = 0;
    qsizetype end = 0;

    /// Quotes the move and its place, and goes on with `words`.
    Error fault(const CleanText& text, const QString& words) const;
};

/// Moves as people type them. None if the text is something else. They point into the text.
Result<std::vector<TypedMove>> typedMoves(const CleanText& text);

} // namespace puzzlebox::slide
