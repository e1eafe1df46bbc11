#pragma once

#include "app/book/book.h"

namespace puzzlebox::book {

/// Where the cover has its picture.
QRectF coverRoom(const Book& book);

void paintCover(QPainter& painter, const Book& book);

} // namespace puzzlebox::book
