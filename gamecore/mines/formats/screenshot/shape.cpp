#include "gamecore/mines/formats/screenshot/shape.h"

#include "gamecore/mines/formats/screenshot/drawings.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace puzzlebox::mines::screenshot {
namespace {

float inkAt(const Patch<float>& ink, float x, float y) {
    const int left = std::floor(x);
    const int top = std::floor(y);
    const auto at = [&](int column, int row) {
        return column >= 0 && column < patchSide && row >= 0 && row < patchSide
                   ? ink[row * patchSide + column]
                   : 0;
    };
    const auto along = [&](int row) {
        return at(left, row) + (x - left) * (at(left + 1, row) - at(left, row));
    };
    const float upper = along(top);
    return upper + (y - top) * (along(top + 1) - upper);
}

/// Where a profile first and last reaches a half, between its points.
std::pair<float, float> spanOf(const std::array<float, patchSide + 2>& profile) {
    const auto inked = [](float ink) { return ink >= 0.5F; };
    const auto first = std::ranges::find_if(profile, inked);
    if (first == profile.end())
        return {0, patchSide};
    const auto last = std::find_if(profile.rbegin(), profile.rend(), inked).base() - 1;
    return {first - profile.begin() - 1 - (*first - 0.5F) / (*first - first[-1]),
            last - profile.begin() - 1 + (*last - 0.5F) / (*last - last[1])};
}

} // namespace

Shape::Shape(const Patch<float>& ink) {
    std::array<float, patchSide + 2> columns{};
    std::array<float, patchSide + 2> rows{};
    for (int y = 0; y < patchSide; ++y)
        for (int x = 0; x < patchSide; ++x) {
            columns[x + 1] = std::max(columns[x + 1], ink[y * patchSide + x]);
            rows[y + 1] = std::max(rows[y + 1], ink[y * patchSide + x]);
        }
    const auto [left, right] = spanOf(columns);
    const auto [top, bottom] = spanOf(rows);
    // The symbol is stretched to fill a square, but a plain 1 must stay a bar.
    const float width = std::max(right - left, 0.55F * (bottom - top));
    const float height = std::max(bottom - top, 0.55F * (right - left));
    constexpr int inner = 16;
    constexpr int side = inner + 6;
    constexpr float middle = (side - 1) / 2.0F;
    std::array<std::array<float, side>, side> square{};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            square[y][x] = inkAt(ink, (left + right) / 2 + (x - middle) * width / inner,
                                 (top + bottom) / 2 + (y - middle) * height / inner);
    for (int y = 1; y + 1 < side; ++y) {
        const auto &above = square[y - 1], &here = square[y], &below = square[y + 1];
        for (int x = 1; x + 1 < side; ++x)
            addEdge((x - middle) / inner + 0.5F, (y - middle) / inner + 0.5F,
                    above[x + 1] + 2 * here[x + 1] + below[x + 1] - above[x - 1] - 2 * here[x - 1] -
                        below[x - 1],
                    below[x - 1] + 2 * below[x] + below[x + 1] - above[x - 1] - 2 * above[x] - above[x + 1]);
    }
    for (float& edge : edges_)
        edge = std::sqrt(edge);
    normalise();
}

/// Shares an edge between the two directions and the four zones that are nearest.
void Shape::addEdge(float x, float y, float dx, float dy) {
    const float straight = std::abs(std::abs(dx) - std::abs(dy));
    const float slanting = std::numbers::sqrt2_v<float> * std::min(std::abs(dx), std::abs(dy));
    if (straight + slanting < 0.2F)
        return;
    const int axis = std::abs(dx) > std::abs(dy) ? static_cast<int>(dx > 0) : 2 + static_cast<int>(dy > 0);
    const int diagonal = 4 + static_cast<int>(dx > 0) + 2 * static_cast<int>(dy > 0);
    const float zoneX = std::clamp(x, 0.0F, 0.999F) * (zones - 1);
    const float zoneY = std::clamp(y, 0.0F, 0.999F) * (zones - 1);
    for (int corner = 0; corner < 4; ++corner) {
        const int column = static_cast<int>(zoneX) + corner % 2;
        const int row = static_cast<int>(zoneY) + corner / 2;
        const float share = (1 - std::abs(zoneX - column)) * (1 - std::abs(zoneY - row));
        edges_[(row * zones + column) * directions + axis] += share * straight;
        edges_[(row * zones + column) * directions + diagonal] += share * slanting;
    }
}

void Shape::normalise() {
    const float length = std::max(std::sqrt(likeness(*this)), 1e-6F);
    for (float& edge : edges_)
        edge /= length;
}

float Shape::likeness(const Shape& other) const {
    // Separate sums let the compiler use vectors.
    std::array<float, 4> sums{};
    const float* mine = edges_.data();
    const float* theirs = other.edges_.data();
    float* sum = sums.data();
    for (int index = 0; index < zones * zones * directions; index += 4)
        for (int lane = 0; lane < 4; ++lane)
            sum[lane] += mine[index + lane] * theirs[index + lane];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

void Shape::blend(const Shape& other, int count) {
    for (size_t index = 0; index < edges_.size(); ++index)
        edges_[index] = edges_[index] * count + other.edges_[index];
    normalise();
}

std::array<float, SymbolCount> Shape::likenesses() const {
    static const auto known = [] {
        std::vector<std::pair<Symbol, Shape>> shapes;
        for (const auto& [symbol, ink] : drawings())
            shapes.emplace_back(symbol, ink);
        return shapes;
    }();
    std::array<float, SymbolCount> best{};
    for (const auto& [symbol, shape] : known)
        best[symbol] = std::max(best[symbol], likeness(shape));
    return best;
}

} // namespace puzzlebox::mines::screenshot
