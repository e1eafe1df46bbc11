#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::maze {

/// Posts, dashes and bars, as micromouse contests and many generators draw a maze.
Finding readWallDrawing(const CleanText& text);
Result<QByteArray> writeWallDrawing(const Playthrough& playthrough);
/// Bars, with an underscore at the foot of each cell that has a wall there.
Finding readUnderscoreDrawing(const CleanText& text);
Finding readBoxDrawing(const CleanText& text);
/// A character for each solid block, such as `#`.
Finding readBlockText(const CleanText& text);
/// The same where it could be another game's grid, as one of 0 and 1 could.
Finding guessBlockText(const CleanText& text);
/// A drawing, a scan or a photo. Nothing unless it is like a maze, and an error if it cannot be read as one.
Finding readMazePicture(const Bitmap& picture);

} // namespace puzzlebox::maze
