#pragma once

#include "gamecore/files/formats.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

/// A maze as a grid of solid and open squares, which every text and picture is first turned into.
struct Blocks {
    static constexpr int largestSide = 2 * maze::largestSide + 1;

    /// All open.
    explicit Blocks(Size blocks) : size(blocks), solid(blocks.cells()) {}

    Size size;
    std::vector<std::uint8_t> solid;
    std::optional<Point> start;
    std::vector<Point> goals;

    bool isSolid(Point block) const { return solid[size.cellAt(block)] != 0; }
    /// Whether posts lie on the even rows and columns, and cells on the odd ones.
    bool hasPosts() const;
    /// Every block of the border: the top, the left, the right, then the bottom.
    std::vector<Point> border() const;
    /// The middle of each opening in the border, in that order.
    std::vector<Point> gaps() const;
};

Error tooLarge();
Error tooManyGoals();

/// Where the start and the goal are when neither marks nor gaps in the border say.
enum class Ends : std::uint8_t { Corners, Contest };

/// A cell for each block on an odd row and column. A solid one is no part of the maze.
Result<Maze> mazeBetweenPosts(const Blocks& blocks, Ends ends);
/// That if it has posts, or else one cell for each open block.
Result<Maze> mazeOf(const Blocks& blocks);
Result<Imported> importedOf(const Result<Maze>& maze);

} // namespace puzzlebox::maze
