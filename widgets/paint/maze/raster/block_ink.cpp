// A square maze is a grid of blocks, twice as fine as its cells: posts, walls and floors. Each row of
// blocks is worked out once, widened to pixels through a table, and copied down for its height.
#include "widgets/paint/maze/raster/wall_ink.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

/// Which block each pixel along one axis falls in. Block 2n is the wall before cell n.
struct Axis {
    int firstCell = 0;
    int cells = 0;
    std::vector<int> blocks; ///< Counted from the wall before `firstCell`.

    Axis(int firstPixel, int pixels, double origin, double scale, int thickness)
        : firstCell(static_cast<int>(std::floor((firstPixel - origin) / scale)) - 1), blocks(pixels) {
        const auto wallStart = [&](int cell) {
            return static_cast<int>(std::floor(origin + (firstCell + cell) * scale - thickness / 2.0 + 0.5));
        };
        for (int pixel = 0; pixel < pixels; ++cells) {
            const int floorStart = wallStart(cells) + thickness - firstPixel;
            for (const int end = std::min(wallStart(cells + 1) - firstPixel, pixels); pixel < end; ++pixel)
                blocks[pixel] = 2 * cells + (pixel < floorStart ? 0 : 1);
        }
    }
};

constexpr Sides isShown = 0x80;

/// For each cell of a row, from the one before the axis's first: its closed sides, and `isShown`.
void readRow(const Walls& walls, const Axis& across, int row, std::vector<Sides>& closed) {
    const Size size = walls.maze.lattice.size();
    closed.assign(across.cells + 1, 0);
    if (row < 0 || row >= size.rows)
        return;
    const int before = across.firstCell - 1;
    const int end = std::min(across.firstCell + across.cells, size.columns);
    const Walls local = walls;
    Sides* const to = closed.data();
    for (int x = std::max(before, 0); x < end; ++x) {
        const int cell = size.cellAt({x, row});
        to[x - before] = local.shows(cell) ? ~local.maze.open[cell] : 0;
    }
}

} // namespace

void inkBlocks(Coverage& coverage, const Walls& walls, const Frame& frame) {
    const QRect bounds = coverage.bounds();
    const int width = bounds.width();
    const int thickness = static_cast<int>(std::lround(2 * inkRadius(walls, frame)));
    const Axis across(bounds.left(), width, frame.origin.x(), frame.scale, thickness);
    const Axis down(bounds.top(), bounds.height(), frame.origin.y(), frame.scale, thickness);
    std::vector<Sides> aboveRow;
    std::vector<Sides> hereRow;
    std::vector<std::uint8_t> blockRow(2 * across.cells);
    const auto inkIf = [](int sides, Sides wanted) -> std::uint8_t { return sides & wanted ? 255 : 0; };

    readRow(walls, across, down.firstCell + down.blocks[0] / 2 - 1, hereRow);
    for (int y = 0; y < bounds.height(); ++y) {
        std::uint8_t* const pixels = coverage.row(bounds.top() + y);
        if (y > 0 && down.blocks[y] == down.blocks[y - 1]) {
            std::copy_n(coverage.row(bounds.top() + y - 1), width, pixels);
            continue;
        }
        if (y == 0 || down.blocks[y] / 2 != down.blocks[y - 1] / 2) {
            std::swap(aboveRow, hereRow);
            readRow(walls, across, down.firstCell + down.blocks[y] / 2, hereRow);
        }
        const Sides* const above = aboveRow.data();
        const Sides* const here = hereRow.data();
        std::uint8_t* const blocks = blockRow.data();
        const bool isFloor = down.blocks[y] % 2 == 1;
        for (int x = 0, cells = across.cells; x < cells; ++x) {
            if (isFloor) {
                blocks[2 * x] = inkIf(here[x], sideBit(East)) | inkIf(here[x + 1], sideBit(West));
                blocks[2 * x + 1] = 0;
            } else {
                blocks[2 * x] = inkIf(above[x] | above[x + 1] | here[x] | here[x + 1], isShown);
                blocks[2 * x + 1] = inkIf(above[x + 1], sideBit(South)) | inkIf(here[x + 1], sideBit(North));
            }
        }
        std::ranges::transform(across.blocks, pixels, [blocks](int block) { return blocks[block]; });
    }
}

} // namespace puzzlebox::maze
