// A picture is read only if a grid explains it block by block, and what that gives is like a maze: closed
// all round, with many walls and long corridors. Tables, crosswords, barcodes and pixel art are not.
#include "gamecore/base/text.h"
#include "gamecore/maze/formats/blocks.h"
#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/maze/formats/picture_grid.h"
#include "gamecore/maze/model/disjoint_sets.h"

namespace puzzlebox::maze {
namespace {

constexpr int mostMarkedCells = 16;
/// Where the floor of a cell is narrower than this, a mark may be larger than the cell and hide a wall.
constexpr int roomForAMark = 12;

/// More than twice any mark's, so that a star or a key is never taken for an end beside one.
constexpr double figureWeight = 2;

/// Blocks with colour in them, and how much.
using Marks = std::vector<std::pair<double, Point>>;

/// The pixels of each Ink in part of a block.
struct Sample {
    std::array<int, 7> counts{};
    int total = 0;

    double share(Ink ink) const { return static_cast<double>(counts[static_cast<int>(ink)]) / total; }
    double marked() const { return share(Ink::Blue) + share(Ink::Red) + share(Ink::OtherColour); }
};

/// A block's middle is clear of its smoothed edges.
enum class BlockPart : std::uint8_t { Middle, Whole };

Sample sampleOf(const Inks& inks, const PictureGrid& grid, Point block, BlockPart part = BlockPart::Middle) {
    const auto inner = [&](int axis, int index) {
        const int from = grid.edges[axis][index];
        const int end = grid.edges[axis][index + 1];
        const int rim = end - from < 3 || part == BlockPart::Whole ? 0 : std::max(1, (end - from) / 6);
        return std::pair(from + rim, end - rim);
    };
    const auto [left, right] = inner(0, block.x);
    const auto [top, bottom] = inner(1, block.y);
    Sample sample{{}, (right - left) * (bottom - top)};
    for (int y = top; y < bottom; ++y)
        for (int x = left; x < right; ++x)
            ++sample.counts[static_cast<int>(inks.at(x, y))];
    return sample;
}

/// The coloured cells of a picture.
struct MarkedCells {
    Marks starts;
    Marks goals;

    void addMark(const Sample& middle, Point block) {
        if (middle.marked() < 0.08)
            return;
        if (middle.share(Ink::Red) > 0.06)
            goals.emplace_back(middle.share(Ink::Red), block);
        else
            starts.emplace_back(middle.share(Ink::Blue) + 0.01 * middle.marked(), block);
    }

    /// A character has any colours and a dark outline, so it is known by the pad that shows around it.
    bool addFigure(const Sample& middle, const Sample& whole, Point block) {
        constexpr double leastPad = 0.25;
        if (whole.total == middle.total)
            return false;
        const auto around = [&](Ink ink) {
            return (whole.share(ink) * whole.total - middle.share(ink) * middle.total) /
                   (whole.total - middle.total);
        };
        const double blue = around(Ink::BluePad) + around(Ink::Blue);
        const double red = around(Ink::RedPad) + around(Ink::Red);
        if (std::max(blue, red) < leastPad)
            return false;
        (red > blue ? goals : starts).emplace_back(figureWeight + std::max(blue, red), block);
        return true;
    }
};

/// Where the border has no gaps, red marks the goals and blue, or else any colour, the start.
/// Much red is a drawn route.
void noteMarks(Blocks& blocks, const Marks& starts, const Marks& goals) {
    if (blocks.gaps().size() >= 2 || goals.size() > mostMarkedCells)
        return;
    if (!starts.empty())
        blocks.start = std::ranges::max_element(starts, {}, &Marks::value_type::first)->second;
    // The edge of a mark may reach into the next cell.
    for (const auto& [share, block] : goals)
        if (2 * share > std::ranges::max(goals, {}, &Marks::value_type::first).first)
            blocks.goals.push_back(block);
}

Result<Blocks> blocksOf(const Inks& inks, const PictureGrid& grid) {
    if (std::max(grid.size().columns, grid.size().rows) > Blocks::largestSide)
        return tooLarge();
    Blocks blocks(grid.size());
    const bool isCramped = grid.hasThinWalls && grid.edges[0][2] - grid.edges[0][1] < roomForAMark;
    MarkedCells ends;
    for (int index = 0; index < blocks.size.cells(); ++index) {
        const Point block = blocks.size.pointOf(index);
        const Sample sample = sampleOf(inks, grid, block);
        const double wall = sample.share(Ink::Wall);
        const bool isCell = block.x % 2 == 1 && block.y % 2 == 1;
        const bool isPost = grid.hasThinWalls && block.x % 2 == 0 && block.y % 2 == 0;
        if (grid.hasThinWalls && isCell && !isCramped && wall + sample.marked() > 0.08 &&
            ends.addFigure(sample, sampleOf(inks, grid, block, BlockPart::Whole), block))
            continue;
        const bool hidden = isCramped && !isCell && sample.marked() > (isPost ? 0.5 : 0.9);
        if (hidden || (!isPost && wall > 0.15 && wall < 0.85) || (grid.hasThinWalls && isCell && wall > 0.15))
            return Error{FileText::tr("Near pixel %1, %2 it is neither clearly a wall nor clearly open.")
                             .arg(grid.edges[0][block.x])
                             .arg(grid.edges[1][block.y])};
        blocks.solid[index] = isPost || wall > 0.5 ? 1 : 0;
        if (blocks.solid[index] == 0 && (isCell || !grid.hasThinWalls))
            ends.addMark(sample, block);
    }
    noteMarks(blocks, ends.starts, ends.goals);
    return blocks;
}

/// The share of solid blocks in the ring that lies `depth` inside the edge.
double solidShareOfRing(const Blocks& blocks, int depth) {
    const std::vector<Point> ring =
        Blocks({blocks.size.columns - 2 * depth, blocks.size.rows - 2 * depth}).border();
    const auto solid =
        std::ranges::count_if(ring, [&](Point place) { return blocks.isSolid(place + Point{depth, depth}); });
    return static_cast<double>(solid) / static_cast<double>(ring.size());
}

Result<> checkBorder(const Blocks& blocks) {
    constexpr size_t mostGaps = 4;
    if (std::min(blocks.size.columns, blocks.size.rows) < 5)
        return Error{FileText::tr("It has too few walls to be a maze.")};
    if (solidShareOfRing(blocks, 0) < 0.8 || blocks.gaps().size() > mostGaps)
        return Error{FileText::tr("It has no outer wall that is closed but for a few gaps.")};
    // Without posts, a second frame means that a margin was taken for the wall.
    if (const double inside = solidShareOfRing(blocks, 1);
        !blocks.hasPosts() && (inside < 0.05 || inside > 0.7))
        return Error{FileText::tr("It has a frame, but no maze directly inside it.")};
    return {};
}

Result<> checkCorridors(const Maze& maze, bool hasPosts) {
    const int cells = maze.cellCount();
    DisjointSets parts(maze.lattice.cells());
    int passages = 0;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        forEachSide(maze.open[cell] & forwardSides, [&](int side) {
            ++passages;
            parts.join(cell, maze.lattice.neighbour(cell, side));
        });
    std::vector<int> sizes(maze.lattice.cells());
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        ++sizes[parts.rootOf(cell)];
    const bool branches = std::ranges::any_of(maze.open, [](Sides sides) { return countOf(sides) > 2; });
    if (passages < 0.7 * cells || std::ranges::max(sizes) < (hasPosts ? 0.34 : 0.95) * cells ||
        (!branches && maze.deadEndCount() == 0))
        return Error{FileText::tr("Its lines make closed boxes, not the corridors of a maze.")};
    if (passages > (hasPosts ? 1.6 : 1.25) * cells || (!hasPosts && !branches))
        return Error{FileText::tr("It has too few walls to be a maze.")};
    return {};
}

Result<Maze> mazeIn(const Inks& inks, bool needsPosts) {
    const auto grid = needsPosts ? gridOfLines(inks) : gridOfSquares(inks);
    const Error noGrid{FileText::tr("Its walls do not lie on an even grid of squares.")};
    if (!grid)
        return noGrid;
    const auto blocks = blocksOf(inks, *grid);
    if (!blocks)
        return blocks.error();
    if (needsPosts && !blocks->hasPosts())
        return noGrid;
    if (const auto done = checkBorder(*blocks); !done)
        return done.error();
    auto maze = mazeOf(*blocks);
    if (const auto done = maze ? checkCorridors(*maze, blocks->hasPosts()) : Result<>(); !done)
        return done.error();
    return maze;
}

} // namespace

Finding readMazePicture(const Bitmap& picture) {
    auto inks = inksOf(picture);
    if (!inks)
        return std::nullopt;
    const auto likeliest = mazeIn(*inks, true);
    if (likeliest)
        return importedOf(likeliest);
    for (const bool needsPosts : {true, false}) {
        inks->invert();
        if (const auto other = mazeIn(*inks, needsPosts))
            return importedOf(other);
    }
    return Error{FileText::tr("The picture cannot be read as a maze. %1").arg(likeliest.error().message)};
}

} // namespace puzzlebox::maze
