#include "widgets/paint/slide/look_alike.h"

#include <array>
#include <cstdlib>
#include <vector>

// Tiles are compared as a squint sees them: as a few patches of average colour. Fine texture, such as grass
// or noise, averages out, and rightly so: nobody tells two tiles apart by it.

namespace puzzlebox::slide {
namespace {

constexpr int patchesPerSide = 8;
constexpr int visibleDifference = 28; // In one channel, of 255.
constexpr int patchesThatMustDiffer = 2;

using Patches = std::array<QRgb, patchesPerSide * patchesPerSide>;

bool differ(QRgb one, QRgb other) {
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))}) >= visibleDifference;
}

bool lookAlike(const Patches& one, const Patches& other) {
    int differing = 0;
    for (std::size_t patch = 0; patch < one.size() && differing < patchesThatMustDiffer; ++patch)
        differing += differ(one[patch], other[patch]) ? 1 : 0;
    return differing < patchesThatMustDiffer;
}

} // namespace

bool hasLookAlikeTiles(const QImage& picture, Size size) {
    const QImage small = picture.scaled(size.columns * patchesPerSide, size.rows * patchesPerSide,
                                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    std::vector<Patches> earlier;
    // The last cell is the gap's.
    for (int cell = 0; cell < size.cells() - 1; ++cell) {
        const Point corner = size.pointOf(cell);
        Patches tile;
        for (int patch = 0; patch < std::ssize(tile); ++patch)
            tile[patch] = small.pixel(corner.x * patchesPerSide + patch % patchesPerSide,
                                      corner.y * patchesPerSide + patch / patchesPerSide);
        if (std::ranges::any_of(earlier, [&](const Patches& other) { return lookAlike(tile, other); }))
            return true;
        earlier.push_back(tile);
    }
    return false;
}

} // namespace puzzlebox::slide
