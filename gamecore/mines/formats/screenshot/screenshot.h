#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::mines {

/// The position in a picture of any Minesweeper with square cells. It lacks its count of mines.
Finding readScreenshot(const Bitmap& picture);

} // namespace puzzlebox::mines
