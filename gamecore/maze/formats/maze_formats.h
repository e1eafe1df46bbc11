#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::maze {

/// Posts, dashes and bars, as micromouse contests and many generators draw a maze.
Finding readWallDrawing(const CleanText& text);
Result<QByteArray> writeWallDrawing(const Playthrough& playthrough);
/// A `#` for each solid block.
Finding readBlockText(const CleanText& text);
/// A drawing, a scan or a photo. Nothing unless it is like a maze, and an error if it cannot be read as one.
Finding readMazePicture(const Bitmap& picture);

} // namespace puzzlebox::maze
