// The light at a place is what is left of a small copy of the picture once everything thin and dark is
// painted over. Spreading the bright and then the dark does that, and keeps the edge of a shadow in place.
#include "gamecore/maze/formats/picture/lighting.h"

namespace puzzlebox::maze::scan {
namespace {

using Channels = std::array<int, 3>;

constexpr int mostTiles = 200;
/// Added to all light, so that the grain of a black table is not blown up into lines.
constexpr int glow = 20;

Channels channelsOf(std::uint32_t pixel, Ground ground) {
    const auto alpha = static_cast<int>(pixel >> 24U);
    const auto channel = [=](unsigned shift) {
        const auto value = static_cast<int>(pixel >> shift & 0xFFU);
        const int ink = alpha == 0xFF ? 0xFF - value : (0xFF - value) * alpha / 0xFF;
        return ground == Ground::Light ? 0xFF - ink : ink;
    };
    return {channel(16), channel(8), channel(0)};
}

Shade shadeOf(int red, int green, int blue) {
    return static_cast<Shade>(red >> 3 << 10 | green >> 3 << 5 | blue >> 3);
}

struct Tiles {
    int side;
    Size size;
    std::vector<Channels> means;
};

Tiles tilesOf(const Bitmap& picture, Ground ground) {
    const auto [columns, rows] = picture.size;
    const int side = (std::max(columns, rows) + mostTiles - 1) / mostTiles;
    const int step = 1 + side / 5;
    Tiles tiles{side, {(columns + side - 1) / side, (rows + side - 1) / side}, {}};
    for (int tile = 0; tile < tiles.size.cells(); ++tile) {
        const Point at = tiles.size.pointOf(tile);
        Channels sum{};
        int count = 0;
        for (int y = at.y * side; y < std::min(rows, (at.y + 1) * side); y += step)
            for (int x = at.x * side; x < std::min(columns, (at.x + 1) * side); x += step, ++count) {
                const Channels pixel = channelsOf(picture.pixels[y * columns + x], ground);
                sum = {sum[0] + pixel[0], sum[1] + pixel[1], sum[2] + pixel[2]};
            }
        tiles.means.push_back({sum[0] / count, sum[1] / count, sum[2] / count});
    }
    return tiles;
}

/// Each tile becomes the one that `pick` prefers within thirteen tiles of it.
template <typename Pick>
void spread(Tiles& tiles, Pick pick) {
    const auto [columns, rows] = tiles.size;
    for (const Point step : {Point{1, 0}, {3, 0}, {9, 0}, {0, 1}, {0, 3}, {0, 9}}) {
        const std::vector<Channels> was = tiles.means;
        for (int y = 0; y < rows; ++y)
            for (int x = 0; x < columns; ++x) {
                const Channels& before = was[std::max(y - step.y, 0) * columns + std::max(x - step.x, 0)];
                const Channels& after =
                    was[std::min(y + step.y, rows - 1) * columns + std::min(x + step.x, columns - 1)];
                Channels& here = tiles.means[y * columns + x];
                for (int channel = 0; channel < 3; ++channel)
                    here[channel] = pick(here[channel], pick(before[channel], after[channel]));
            }
    }
}

} // namespace

Shades shadesOf(const Bitmap& picture) {
    Shades shades{picture.size, std::vector<Shade>(picture.pixels.size())};
    std::ranges::transform(picture.pixels, shades.pixels.begin(), [](std::uint32_t pixel) {
        const auto [red, green, blue] = channelsOf(pixel, Ground::Light);
        return shadeOf(red, green, blue);
    });
    return shades;
}

Shades evenlyLit(const Bitmap& picture, Ground ground) {
    Tiles light = tilesOf(picture, ground);
    spread(light, [](int a, int b) { return a > b ? a : b; });
    spread(light, [](int a, int b) { return a < b ? a : b; });
    for (Channels& gain : light.means)
        for (int& channel : gain)
            channel = 0xFFFF / (channel + glow);

    const auto [columns, rows] = picture.size;
    const int flip = ground == Ground::Light ? 0 : shadeCount - 1;
    Shades shades{picture.size, std::vector<Shade>(picture.pixels.size()), true};
    for (int y = 0; y < rows; ++y)
        for (int tile = 0; tile < light.size.columns; ++tile) {
            const Channels& gain = light.means[light.size.cellAt({tile, y / light.side})];
            const int end = y * columns + std::min(columns, (tile + 1) * light.side);
            for (int at = y * columns + tile * light.side; at < end; ++at) {
                const Channels pixel = channelsOf(picture.pixels[at], ground);
                const auto lit = [&](int channel) {
                    return std::min((pixel[channel] + glow) * gain[channel] >> 8, 0xFF);
                };
                shades.pixels[at] = static_cast<Shade>(shadeOf(lit(0), lit(1), lit(2)) ^ flip);
            }
        }
    return shades;
}

} // namespace puzzlebox::maze::scan
