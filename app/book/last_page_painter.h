#pragma once

#include "app/book/book.h"

namespace puzzlebox::book {

/// The page after the puzzles: a box for each letter of a message, or else a star to colour for each puzzle.
/// `child` is whose it is in a class set.
void paintLastPage(QPainter& painter, const Book& book, const QString& child);

} // namespace puzzlebox::book
