#pragma once

#include "gamecore/maze/formats/blocks.h"
#include "gamecore/maze/formats/picture/picture_grid.h"

namespace puzzlebox::maze::scan {

/// What one block looks like.
struct Patch {
    bool isSolid : 1 = false;
    bool isUnclear : 1 = false;
    bool isFaint : 1 = false;   ///< As a post is that only ends a fine line.
    bool isCovered : 1 = false; ///< By a mark, so that no wall would show.
    bool isCrossed : 1 = false; ///< By something dark that is no wall.
    bool isFigure : 1 = false;  ///< A character on a pad, as Puzzlebox draws the start and the goal.
    Hue hue = Hue::None;        ///< Of a mark on it.
    std::uint8_t percent = 0;   ///< How much of it the mark covers.
};

/// A part of a grid, block by block.
struct Survey {
    Point origin; ///< In the grid.
    Size size;
    std::vector<Patch> patches;
    bool hasPosts = false;
    double floorPixels = 0; ///< Between thin walls.

    Patch& at(Point block) { return patches[size.cellAt(block)]; }
    const Patch& at(Point block) const { return patches[size.cellAt(block)]; }
    bool isOpen(Point block) const { return size.contains(block) && !at(block).isSolid; }
    bool isCell(Point block) const { return !hasPosts || (block.x % 2 == 1 && block.y % 2 == 1); }
    /// Whether no wall meets it.
    bool isBarePost(Point post) const;
    /// From one cell to the next.
    int step() const { return hasPosts ? 2 : 1; }

    /// Keeps the blocks from `first` to `last`.
    void crop(Point first, Point last);
    Blocks blocks() const;
};

constexpr std::array<Point, 4> fourWays{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

/// Without any rows and columns at the edge that hold next to no wall.
Survey surveyOf(const Inks& inks, const PictureGrid& grid);

/// The thin walls that go on outward from the edge of the survey, as if it were only a part of the maze.
int wallsLeadingAway(const Inks& inks, const PictureGrid& grid, const Survey& survey);

} // namespace puzzlebox::maze::scan
