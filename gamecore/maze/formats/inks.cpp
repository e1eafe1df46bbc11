#include "gamecore/maze/formats/inks.h"

#include <array>
#include <cmath>

namespace puzzlebox::maze {
namespace {

// Colours are compared at five bits a channel, so each is judged once and not once for every pixel.
constexpr int shadeCount = 1 << 15;
constexpr double leastShare = 0.002;
constexpr double leastPlainShare = 0.4;
constexpr double leastContrast = 12;
constexpr double sameColour = 3.5;
constexpr double faintTint = 2;
constexpr double tintedWall = 8; // A wall still shows through the halo of a start or a goal.

using Colour = std::array<double, 3>;

/// As it looks on white paper.
int shadeOf(std::uint32_t pixel) {
    const std::uint32_t alpha = pixel >> 24U;
    const auto channel = [=](unsigned shift) {
        const std::uint32_t value = pixel >> shift & 0xFFU;
        return (alpha == 0xFF ? value : 0xFF - (0xFF - value) * alpha / 0xFF) >> 3U;
    };
    return static_cast<int>(channel(16) << 10U | channel(8) << 5U | channel(0));
}

Colour colourOf(int shade) {
    return {static_cast<double>(shade >> 10), static_cast<double>(shade >> 5 & 31),
            static_cast<double>(shade & 31)};
}

Colour minus(const Colour& a, const Colour& b, double times = 1) {
    return {a[0] - times * b[0], a[1] - times * b[1], a[2] - times * b[2]};
}

double innerProduct(const Colour& a, const Colour& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

double length(const Colour& colour) {
    return std::sqrt(innerProduct(colour, colour));
}

/// By how a colour differs from the grey, or other plain shade, that is nearest to it.
Ink markOf(const Colour& tint) {
    const auto [red, green, blue] = tint;
    if (red > 0 && green < 0 && blue < 0)
        return Ink::Red;
    return blue > std::max(red, green) ? Ink::Blue : Ink::OtherColour;
}

Ink floorOf(const Colour& tint) {
    if (length(tint) < faintTint || markOf(tint) == Ink::OtherColour)
        return Ink::Floor;
    return markOf(tint) == Ink::Red ? Ink::RedPad : Ink::BluePad;
}

/// The commonest colour, and the commonest that stands well apart from it: the lighter first.
std::optional<std::pair<Colour, Colour>> plainColours(const std::vector<int>& counts, double pixels) {
    const Colour first = colourOf(static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
    // Smoothed edges can outnumber a thin line, so a colour weighs more the farther it is.
    double best = 0;
    Colour second = first;
    for (int shade = 0; shade < shadeCount; ++shade) {
        const double apart = counts[shade] < leastShare * pixels ? 0 : length(minus(colourOf(shade), first));
        if (const double weight = counts[shade] * apart * apart; apart >= leastContrast && weight > best) {
            best = weight;
            second = colourOf(shade);
        }
    }
    if (best == 0)
        return std::nullopt;
    constexpr Colour brightness{0.3, 0.6, 0.1};
    return innerProduct(first, brightness) > innerProduct(second, brightness) ? std::pair(first, second)
                                                                              : std::pair(second, first);
}

} // namespace

void Inks::invert() {
    for (Ink& ink : pixels)
        ink = ink == Ink::Wall ? Ink::Floor : (isFloor(ink) ? Ink::Wall : ink);
}

std::optional<Inks> inksOf(const Bitmap& picture) {
    std::vector<int> counts(shadeCount);
    for (const std::uint32_t pixel : picture.pixels)
        ++counts[shadeOf(pixel)];
    const auto pixels = static_cast<double>(picture.pixels.size());
    const auto colours = plainColours(counts, pixels);
    if (!colours)
        return std::nullopt;
    const auto [light, dark] = *colours;
    const Colour span = minus(dark, light);
    std::vector<Ink> inkOf(shadeCount);
    double plain = 0;
    for (int shade = 0; shade < shadeCount; ++shade) {
        if (counts[shade] == 0)
            continue;
        const Colour colour = minus(colourOf(shade), light);
        const double along = innerProduct(colour, span) / innerProduct(span, span);
        const Colour aside = minus(colour, span, along);
        const bool mayBeTintedWall = along > 0.8 && markOf(aside) != Ink::OtherColour;
        if (length(aside) > (mayBeTintedWall ? tintedWall : sameColour))
            inkOf[shade] = markOf(aside);
        else
            inkOf[shade] = along > 0.45 ? Ink::Wall : floorOf(aside);
        plain += std::min(length(colour), length(minus(colour, span))) <= sameColour ? counts[shade] : 0;
    }
    if (plain < leastPlainShare * pixels)
        return std::nullopt;
    Inks inks{picture.size, std::vector<Ink>(picture.pixels.size())};
    std::ranges::transform(picture.pixels, inks.pixels.begin(),
                           [&](std::uint32_t pixel) { return inkOf[shadeOf(pixel)]; });
    return inks;
}

} // namespace puzzlebox::maze
