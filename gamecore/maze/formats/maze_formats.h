#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::maze {

/// Posts, dashes and bars, as micromouse contests and many generators draw a maze.
Finding readWallDrawing(const CleanText& text);
Result<QByteArray> writeWallDrawing(const Playthrough& playthrough);
/// A `#` for each solid block.
Finding readBlockText(const CleanText& text);
/// Nothing unless the picture is in two plain colours, and an error unless it is surely a maze.
Finding readMazePicture(const Bitmap& picture);

} // namespace puzzlebox::maze
