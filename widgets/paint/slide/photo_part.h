#pragma once

#include "gamecore/base/grid.h"

#include <QImage>

namespace puzzlebox::slide {

/// The largest part of the middle of `picture` that has the proportions of a board.
QRectF middlePart(QSizeF picture, Size board);

/// That part of a JPEG, with `side` pixels a cell. Null if it is damaged or huge. Any thread may call it.
QImage middleOfJpeg(const QByteArray& jpeg, Size board, int side);

} // namespace puzzlebox::slide
