#pragma once

#include "gamecore/base/grid.h"

#include <QImage>

namespace puzzlebox::slide {

/// Whether a player could take one tile for another when all of `picture` is cut to that size.
bool hasLookAlikeTiles(const QImage& picture, Size size);

} // namespace puzzlebox::slide
