#include "gamecore/maze/formats/block_scale.h"

namespace puzzlebox::maze {
namespace {

constexpr int widestBand = 5;

/// The ways to cut the columns into bands of equal ones, given which differ from the one before.
/// The widest come first, and the last is one column a band.
std::vector<Bands> fittingBands(const std::vector<bool>& differs) {
    const int length = static_cast<int>(differs.size());
    std::vector<Bands> fitting;
    for (int wall = widestBand; wall > 0; --wall) {
        for (int cell = widestBand; cell > 0; --cell) {
            const Bands bands{wall, cell};
            bool fits = bands.blockAt(length) != bands.blockAt(length - 1);
            for (int place = 1; fits && place < length; ++place)
                fits = !differs[place] || bands.blockAt(place) != bands.blockAt(place - 1);
            if (fits)
                fitting.push_back(bands);
        }
    }
    return fitting;
}

} // namespace

BlockScale BlockScale::of(const Blocks& drawn) {
    if (drawn.hasPosts())
        return {};
    std::vector<bool> columnDiffers(drawn.size.columns);
    std::vector<bool> rowDiffers(drawn.size.rows);
    for (int y = 0; y < drawn.size.rows; ++y) {
        for (int x = 0; x < drawn.size.columns; ++x) {
            if (x > 0 && drawn.isSolid({x, y}) != drawn.isSolid({x - 1, y}))
                columnDiffers[x] = true;
            if (y > 0 && drawn.isSolid({x, y}) != drawn.isSolid({x, y - 1}))
                rowDiffers[y] = true;
        }
    }
    const std::vector<Bands> across = fittingBands(columnDiffers);
    const std::vector<Bands> down = fittingBands(rowDiffers);
    if (across.size() == 1 && down.size() == 1)
        return {};
    for (const Bands columns : across)
        for (const Bands rows : down)
            if (BlockScale{columns, rows}.shrunk(drawn).hasPosts())
                return {columns, rows};
    // Without posts, it takes several edges in step to rule out chance.
    constexpr int fewestEdges = 4;
    const auto even = std::ranges::find_if(across, [](Bands bands) { return bands.wall == bands.cell; });
    if (std::ranges::count(columnDiffers, true) < fewestEdges)
        return {};
    const auto isAlike = [&](Bands bands) { return bands.wall == even->wall && bands.cell == even->cell; };
    return {*even, std::ranges::any_of(down, isAlike) ? *even : Bands()};
}

Blocks BlockScale::shrunk(const Blocks& drawn) const {
    const Point end = blockAt({drawn.size.columns, drawn.size.rows});
    Blocks blocks({end.x, end.y});
    for (int place = 0; place < drawn.size.cells(); ++place)
        blocks.solid[blocks.size.cellAt(blockAt(drawn.size.pointOf(place)))] = drawn.solid[place];
    return blocks;
}

} // namespace puzzlebox::maze
