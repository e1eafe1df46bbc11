#include "gamecore/maze/generate/sketch.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

// Found by looking at Latin letters, digits, Chinese characters and the built-in outlines.
constexpr double goodFlaw = 0.27;
constexpr double worstFlaw = 0.62;
constexpr double flawOfAnotherForm = 0.12;
/// A stencil this small was drawn pixel by pixel, and is only ever enlarged by a whole number.
constexpr int longestPixelArt = 12;

/// Euler's number, from the corners of the dark part. It changes when a hole fills or two strokes run
/// together.
int piecesLessHolesOf(const Stencil& stencil) {
    int corners = 0;
    for (int y = 0; y <= stencil.size.rows; ++y)
        for (int x = 0; x <= stencil.size.columns; ++x) {
            const bool here = stencil.isDark({x, y});
            const bool across = stencil.isDark({x - 1, y - 1});
            const int dark = here + across + stencil.isDark({x - 1, y}) + stencil.isDark({x, y - 1});
            corners += dark == 2 && here == across ? -2 : std::array{0, 1, 0, -1, 0}[dark];
        }
    return corners / 4;
}

/// A route cannot pass between pixels that touch only at a corner, so the darker one beside them is added.
void joinCorners(Stencil& sketch, const std::vector<double>& shades) {
    const int down = sketch.size.columns;
    for (int pixel = 0; pixel + down < sketch.size.cells(); ++pixel) {
        const auto isDark = [&](int offset) { return sketch.dark.testBit(pixel + offset); };
        if (pixel % down == down - 1 || isDark(0) != isDark(down + 1) || isDark(1) != isDark(down) ||
            isDark(0) == isDark(1))
            continue;
        const auto [one, other] = isDark(0) ? std::pair(1, down) : std::pair(0, down + 1);
        sketch.dark.setBit(pixel + (shades[pixel + one] > shades[pixel + other] ? one : other));
    }
}

} // namespace

Sketcher::Sketcher(const Stencil& stencil) : piecesLessHoles_(piecesLessHolesOf(stencil)) {
    const QRect box = stencil.darkBox();
    size_ = {box.width(), box.height()};
    const int down = size_.columns + 1;
    sums_.resize(down * (size_.rows + 1));
    for (int y = 0; y < size_.rows; ++y)
        for (int x = 0, inRow = 0; x < size_.columns; ++x) {
            inRow += stencil.isDark({box.x() + x, box.y() + y}) ? 1 : 0;
            sums_[(y + 1) * down + x + 1] = sums_[y * down + x + 1] + inRow;
        }
}

std::optional<Stencil> Sketcher::smallestFrom(int side) const {
    constexpr int leastLength = 9;
    constexpr int mostBreadth = 32;
    constexpr Size room{440, 440};
    int length = leastLength + qRound(std::max(side - leastLength, 0) * std::sqrt(std::min(slimness(), 4.0)));
    if (const int own = std::max(size_.columns, size_.rows); own <= longestPixelArt)
        return enlarged(std::max((side + own / 2) / own, 1));
    const double longest = std::clamp<double>(mostBreadth * slimness(), length, room.columns);
    Sketch best;
    // The larger it has grown, the less another pixel is worth.
    for (; length <= longest && best.flaw > goodFlaw + length / slimness() / 250; length += 1 + length / 32)
        if (Sketch sketch = bestOfLength(length, room); sketch.flaw < best.flaw)
            best = std::move(sketch);
    return best.flaw > worstFlaw ? std::nullopt : std::optional(best.pixels);
}

std::optional<Stencil> Sketcher::largestWithin(Size room) const {
    if (std::max(size_.columns, size_.rows) <= longestPixelArt) {
        const int times = std::min(room.columns / size_.columns, room.rows / size_.rows);
        return times > 0 ? std::optional(enlarged(times)) : std::nullopt;
    }
    const QSizeF filling =
        QSizeF(size_.columns, size_.rows).scaled(room.columns, room.rows, Qt::KeepAspectRatio);
    const int longest = qRound(std::max(filling.width(), filling.height()));
    Sketch best;
    for (int length = longest; length >= std::max(longest - 2, 4) && best.flaw > goodFlaw; --length)
        if (Sketch sketch = bestOfLength(length, room); sketch.flaw < best.flaw)
            best = std::move(sketch);
    return best.flaw > worstFlaw ? std::nullopt : std::optional(best.pixels);
}

Stencil Sketcher::enlarged(int times) const {
    return sketchOf({size_.columns * times, size_.rows * times}).pixels;
}

Sketcher::Sketch Sketcher::bestOfLength(int length, Size room) const {
    const bool isWide = size_.columns > size_.rows;
    const int usual = qRound(length / slimness());
    Sketch best;
    for (const int breadth : {usual, usual + 1, usual - 1}) {
        const Size size = isWide ? Size{length, breadth} : Size{breadth, length};
        if (breadth < 1 || size.columns > room.columns || size.rows > room.rows)
            continue;
        Sketch sketch = sketchOf(size);
        sketch.flaw += std::abs(std::log(breadth * slimness() / length)) / 5;
        if (sketch.flaw < best.flaw)
            best = std::move(sketch);
    }
    return best;
}

Sketcher::Sketch Sketcher::sketchOf(Size size) const {
    const double width = static_cast<double>(size_.columns) / size.columns;
    const double height = static_cast<double>(size_.rows) / size.rows;
    std::vector<double> shades;
    shades.reserve(size.cells());
    Stencil pixels = Stencil::of(size, [&](int x, int y) {
        const auto before = [&](int right, int down) {
            return darkBefore((x + right) * width, (y + down) * height);
        };
        return shades.emplace_back((before(1, 1) - before(0, 1) - before(1, 0) + before(0, 0)) /
                                   (width * height)) > 0.47;
    });
    joinCorners(pixels, shades);
    double wrong = 0;
    for (int pixel = 0; pixel < size.cells(); ++pixel)
        wrong += pixels.dark.testBit(pixel) ? 1 - shades[pixel] : shades[pixel];
    // A solid shape, or a crowded character, is known by the little that is light.
    const double field = size_.cells() * std::max(slimness() / 2, 1.0);
    const double light = std::max(field - sums_.back(), field / 3);
    const double flaw = wrong * width * height / std::min<double>(sums_.back(), 0.7 * light) +
                        (piecesLessHolesOf(pixels) == piecesLessHoles_ ? 0 : flawOfAnotherForm);
    return {std::move(pixels), flaw};
}

double Sketcher::darkBefore(double x, double y) const {
    const int left = std::min(static_cast<int>(x), size_.columns - 1);
    const int top = std::min(static_cast<int>(y), size_.rows - 1);
    const auto along = [&](int row) {
        const int corner = row * (size_.columns + 1) + left;
        return sums_[corner] + (sums_[corner + 1] - sums_[corner]) * (x - left);
    };
    return along(top) + (along(top + 1) - along(top)) * (y - top);
}

double Sketcher::slimness() const {
    return static_cast<double>(std::max(size_.columns, size_.rows)) / std::min(size_.columns, size_.rows);
}

} // namespace puzzlebox::maze
