#pragma once

#include "gamecore/base/random.h"
#include "gamecore/files/formats.h"
#include "gamecore/maze/model/maze.h"

#include <QImage>

// Mazes as other programs draw them, and as scanners and cameras spoil them.

namespace puzzlebox::testing {

enum class PictureKind : std::uint8_t {
    Marked,    ///< Closed, with two dots or letters in any colours.
    Page,      ///< With a caption, words, arrows, a frame or a drawn route.
    Shaped,    ///< Not a rectangle.
    Blocks,    ///< Walls as wide as corridors, down to two pixels a cell.
    Thumbnail, ///< A small JPEG.
    Scan,      ///< A page, tilted and grainy.
    Photo,     ///< A page on a table, in perspective and uneven light, as a JPEG.
    BadPhoto,  ///< The same, with curled paper, a shadow, glare and blur.
    Blurred,   ///< Smoothed down to between two and five pixels a cell.
};
inline constexpr std::array pictureKindNames{"marked", "page",  "shaped",    "blocks", "thumbnail",
                                             "scan",   "photo", "bad photo", "blurred"};

struct MazePicture {
    maze::Maze maze;
    QImage image;
    bool showsDirection = true; ///< Two equal dots do not say which is the start.
};

MazePicture drawnMaze(PictureKind kind, Random& random);
Finding readAsMaze(const QImage& picture);

enum class Outcome : std::uint8_t {
    Exact,
    Doubtful, ///< It has doubts, and one is at every place that it has wrong.
    Refused,
    Astray, ///< It has doubts, but also a fault that none of them marks.
    Wrong,
};
inline constexpr std::array outcomeNames{"exact", "doubtful", "refused", "doubtful, with a fault unmarked",
                                         "wrong"};

Outcome outcomeOf(const Finding& found, const MazePicture& drawn);

} // namespace puzzlebox::testing
