#pragma once

#include "app/book/book.h"

/// The painter's units are millimetres from the page's top left. The paper is left unpainted.
namespace puzzlebox::book {

void paintPage(QPainter& painter, const Book& book, int index);

/// A puzzle under its heading and rule. `label` is its number in a book, or a title for a page of its own.
void paintPanel(QPainter& painter, const Panel& panel, const QString& label, const PaperPuzzle& puzzle);

} // namespace puzzlebox::book
