#include "gamecore/mines/formats/screenshot/tile.h"

namespace puzzlebox::mines::screenshot {
namespace {

constexpr Size patchSize{patchSide, patchSide};
/// From a cell's side: where its bevel has ended, and where its symbol has surely begun.
constexpr int faceInset = 5;
constexpr int coreInset = 9;

/// The two pixels that make a point of a patch, and the share of the second.
struct Tap {
    int first;
    int second;
    float share;
};

std::array<Tap, patchSide> tapsFor(double from, double length, int limit) {
    const double step = length / patchSide;
    const auto within = [&](double pixel) { return std::clamp<int>(std::floor(pixel), 0, limit - 1); };
    std::array<Tap, patchSide> taps{};
    for (int point = 0; point < patchSide; ++point) {
        const double at = from + (point + 0.5) * step;
        taps[point] = step > 2 ? Tap{within(at - step / 4), within(at + step / 4), 0.5F}
                               : Tap{within(at - 0.5), within(at + 0.5),
                                     static_cast<float>(at - 0.5 - std::floor(at - 0.5))};
    }
    return taps;
}

Patch<Colour> patchAt(const Bitmap& picture, const QRectF& pixels) {
    const auto columns = tapsFor(pixels.x(), pixels.width(), picture.size.columns);
    const auto rows = tapsFor(pixels.y(), pixels.height(), picture.size.rows);
    using Line = std::array<Colour, patchSide>;
    // A small cell's rows serve several points each, so the last two are kept.
    std::array<std::pair<int, Line>, 2> kept{{{-1, {}}, {-1, {}}}};
    const auto lineAt = [&](int row) {
        auto& [number, line] = kept[row % 2];
        const std::uint32_t* from = &picture.pixels[picture.size.cellAt({0, row})];
        for (int x = 0; number != row && x < patchSide; ++x) {
            const auto [first, second, share] = columns[x];
            line[x] = Colour::of(from[first]) * (1 - share) + Colour::of(from[second]) * share;
        }
        number = row;
        return line;
    };
    Patch<Colour> patch;
    for (int y = 0; y < patchSide; ++y) {
        const Line upper = lineAt(rows[y].first);
        const Line lower = lineAt(rows[y].second);
        for (int x = 0; x < patchSide; ++x)
            patch[y * patchSide + x] = upper[x] * (1 - rows[y].share) + lower[x] * rows[y].share;
    }
    return patch;
}

/// The point of a patch that is `inset` from its top, bottom, left or right side.
constexpr int pointBeside(int side, int inset, int along) {
    const int away = side % 2 == 0 ? inset : patchSide - 1 - inset;
    return side < 2 ? away * patchSide + along : along * patchSide + away;
}

template <typename Values>
float quartileOf(Values values, int quartile) {
    const auto found = values.begin() + quartile * values.size() / 4;
    std::ranges::nth_element(values, found);
    return *found;
}

/// The colour of most of a ring inside the bevel. A very large digit fills that ring, and is found out by
/// the usual face that shows around it and between its strokes.
Colour faceOf(const Patch<Colour>& patch, std::span<const Colour> usualFaces) {
    const auto median = [&](float Colour::* part) {
        std::array<float, 2 * (patchSide - 2 * faceInset)> ring{};
        for (int point = 0; point < std::ssize(ring); ++point)
            ring[point] = patch[pointBeside(point % 4, faceInset, faceInset + point / 4 * 2)].*part;
        return quartileOf(ring, 2);
    };
    const Colour face{median(&Colour::light), median(&Colour::blue), median(&Colour::red)};
    if (std::ranges::any_of(usualFaces, [&](Colour usual) { return (usual - face).length() < 30; }))
        return face;
    // The share of the rings at these insets that has a colour.
    const auto shareOf = [&](Colour colour, int fromInset, int toInset) {
        int shown = 0;
        int all = 0;
        for (int inset = fromInset; inset < toInset; ++inset)
            for (int point = 0; point < 4 * (patchSide - 2 * inset - 1); ++point, ++all)
                shown += (patch[pointBeside(point % 4, inset, inset + point / 4)] - colour).length() < 30;
        return 1.0 * shown / all;
    };
    for (const Colour usual : usualFaces)
        if ((usual - face).length() > 55 && shareOf(usual, 2, faceInset - 1) > 0.25 &&
            shareOf(usual, faceInset, patchSide / 2) > 0.14)
            return usual;
    return face;
}

Ground groundOf(const Patch<Colour>& patch, Colour face) {
    Ground ground{face};
    for (int side = 0; side < 4; ++side) {
        std::array<float, patchSide - 6> lights{};
        for (int along = 0; along < std::ssize(lights); ++along)
            for (int inset = 1; inset <= 3; ++inset)
                lights[along] += (patch[pointBeside(side, inset, 3 + along)].light - face.light) / 3;
        // A bevel runs along the whole side, and the foot of a digit does not.
        ground.rim[side] = std::clamp(0.0F, quartileOf(lights, 1), quartileOf(lights, 3));
    }
    return ground;
}

/// The mean of the points in the middle that differ most from the face.
Colour inkOf(const Patch<Colour>& patch, Colour face) {
    constexpr int side = patchSide - 2 * coreInset;
    constexpr int count = 16;
    std::array<std::pair<float, int>, side * side> core;
    for (int index = 0; index < side * side; ++index) {
        const int point = pointBeside(0, coreInset + index / side, coreInset + index % side);
        const Colour away = patch[point] - face;
        core[index] = {-away.dot(away), point};
    }
    std::ranges::nth_element(core, core.begin() + count);
    Colour sum;
    for (int index = 0; index < count; ++index)
        sum = sum + patch[core[index].second];
    return sum * (1.0F / count) - face;
}

/// Takes out the lines that run along a whole side, and all beyond them.
void eraseFrame(Patch<float>& ink) {
    std::array<int, 4> depths{};
    for (int side = 0; side < 4; ++side)
        for (int inset = 0; inset <= faceInset + 1; ++inset) {
            int inked = 0;
            for (int along = 1; along < patchSide - 1; ++along)
                inked += static_cast<int>(ink[pointBeside(side, inset, along)] > 0.25F);
            if (inset == 0 || inked >= patchSide - 5)
                depths[side] = inset + 1;
        }
    for (int side = 0; side < 4; ++side)
        for (int inset = 0; inset < depths[side]; ++inset)
            for (int along = 0; along < patchSide; ++along)
                ink[pointBeside(side, inset, along)] = 0;
}

/// Only the strokes that reach the middle of the cell, with their soft edges.
Patch<float> symbolIn(const Patch<float>& ink) {
    constexpr float solid = 0.45F;
    constexpr int inset = coreInset - 1;
    Patch<float> symbol{};
    std::vector<int> waiting;
    const auto take = [&](int point) {
        if (symbol[point] == 0 && ink[point] > solid)
            waiting.push_back(point);
        symbol[point] = ink[point];
    };
    for (int y = inset; y < patchSide - inset; ++y)
        for (int x = inset; x < patchSide - inset; ++x)
            if (ink[y * patchSide + x] > solid)
                take(y * patchSide + x);
    while (!waiting.empty()) {
        const int point = waiting.back();
        waiting.pop_back();
        patchSize.forEachAround(point, take);
    }
    return symbol;
}

} // namespace

float Ground::distanceTo(const Ground& other) const {
    const Colour away = face - other.face;
    float squares = away.dot(away);
    for (size_t side = 0; side < rim.size(); ++side)
        squares += (rim[side] - other.rim[side]) * (rim[side] - other.rim[side]) / 4;
    return std::sqrt(squares);
}

Tile tileAt(const Bitmap& picture, const QRectF& pixels, std::span<const Colour> usualFaces) {
    constexpr float faintestInk = 16;
    const Patch<Colour> patch = patchAt(picture, pixels);
    Tile tile{groundOf(patch, faceOf(patch, usualFaces))};
    tile.ink = inkOf(patch, tile.ground.face);
    if (tile.ink.length() < faintestInk)
        return tile;
    const Colour measure = tile.ink * (1.1F / tile.ink.dot(tile.ink));
    Patch<float> ink;
    for (size_t point = 0; point < ink.size(); ++point)
        ink[point] = std::clamp((patch[point] - tile.ground.face).dot(measure), 0.0F, 1.0F);
    eraseFrame(ink);
    ink = symbolIn(ink);
    tile.shape.emplace(ink);
    for (auto row = ink.begin(); row != ink.end(); row += patchSide)
        tile.height += *std::max_element(row, row + patchSide) >= 0.5F ? 1.0F / patchSide : 0;
    return tile;
}

} // namespace puzzlebox::mines::screenshot
