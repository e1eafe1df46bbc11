#include "gamecore/maze/formats/picture/inks.h"

#include <cmath>
#include <map>
#include <numeric>

namespace puzzlebox::maze::scan {
namespace {

// Distances between colours, in steps of a shade.
constexpr double leastContrast = 8;
constexpr double sameColour = 3.5;
constexpr double faintTint = 2;
constexpr double tintedWall = 8; // A wall still shows through the halo of a start or a goal.

constexpr double leastPlainShare = 0.4;

using Colour = std::array<double, 3>;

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

double lengthOf(const Colour& colour) {
    return std::sqrt(innerProduct(colour, colour));
}

/// By how a colour differs from the grey, or other plain shade, that is nearest to it.
Hue hueOf(const Colour& tint) {
    const auto [red, green, blue] = tint;
    if (red > 0 && green < 0 && blue < 0)
        return Hue::Red;
    if (blue > std::max(red, green))
        return Hue::Blue;
    return green > 0 && red < 0 ? Hue::Green : Hue::Other;
}

/// The colour in which most is outlined, so that a large plain patch is not taken for the walls.
std::optional<Colour> lineColour(const Shades& shades, const Colour& ground) {
    constexpr int mostSamples = 200'000;
    constexpr unsigned coarse = 0b111001110011100;
    const auto [columns, rows] = shades.size;
    const int reach = 1 + std::max(columns, rows) / 1000;
    std::vector<int> counts(shadeCount);
    // A step that shared a factor with the width would keep to some columns, and might miss every wall.
    int step = shades.size.cells() / mostSamples * 2 + 1;
    while (std::gcd(step, columns) != 1)
        ++step;
    for (int pixel = 0; pixel + reach * columns < shades.size.cells(); pixel += step)
        for (const int other : {pixel + reach, pixel + reach * columns}) {
            const Shade a = shades.pixels[pixel];
            const Shade b = shades.pixels[other];
            if (a != b && lengthOf(minus(colourOf(a), colourOf(b))) > sameColour) {
                ++counts[a];
                ++counts[b];
            }
        }
    // Smoothed edges can outnumber a thin line, so a colour weighs more the farther it is.
    std::map<unsigned, std::pair<double, Colour>> groups;
    for (int shade = 0; shade < shadeCount; ++shade) {
        const double apart = counts[shade] == 0 ? 0 : lengthOf(minus(colourOf(shade), ground));
        if (apart < leastContrast)
            continue;
        auto& [weight, sum] = groups[shade & coarse];
        const double more = counts[shade] * apart * apart;
        weight += more;
        sum = minus(sum, colourOf(shade), -more);
    }
    if (groups.empty())
        return std::nullopt;
    const auto [weight, sum] =
        std::ranges::max_element(groups, {}, [](const auto& group) { return group.second.first; })->second;
    return minus({}, sum, -1 / weight);
}

} // namespace

std::optional<Inks> Inks::of(Shades shades) {
    std::vector<int> counts(shadeCount);
    for (const Shade shade : shades.pixels)
        ++counts[shade];
    const Colour ground = colourOf(static_cast<int>(std::ranges::max_element(counts) - counts.begin()));
    const auto line = lineColour(shades, ground);
    if (!line)
        return std::nullopt;
    constexpr Colour brightness{0.3, 0.6, 0.1};
    const bool isLight = innerProduct(ground, brightness) > innerProduct(*line, brightness);
    return Inks(std::move(shades), counts, isLight ? ground : *line, isLight ? *line : ground);
}

Inks::Inks(Shades shades, const std::vector<int>& counts, Colour floor, Colour wall)
    : shades_(std::move(shades)), floor_(floor), wall_(wall), inks_(shadeCount) {
    int plain = 0;
    for (int shade = 0; shade < shadeCount; ++shade) {
        if (counts[shade] == 0)
            continue;
        used_.push_back(static_cast<Shade>(shade));
        const Colour colour = colourOf(shade);
        if (std::min(lengthOf(minus(colour, floor)), lengthOf(minus(colour, wall))) <= sameColour)
            plain += counts[shade];
    }
    isEvenlyLit_ = 2 * std::ranges::max(counts) > size().cells();
    isPlain_ = plain >= leastPlainShare * size().cells();
    judgeShades();
}

void Inks::invert() {
    std::swap(floor_, wall_);
    judgeShades();
}

void Inks::judgeShades() {
    const Colour span = minus(wall_, floor_);
    // JPEG smears colour more than brightness, so a thin line of colour loses some of it.
    const double smear = 0.3 * lengthOf(minus(span, {1, 1, 1}, innerProduct(span, {1, 1, 1}) / 3));
    // A camera blurs some lines more than others.
    const double wallDepth = isRelit() ? 0.33 : 0.42;
    for (const Shade shade : used_) {
        const Colour colour = minus(colourOf(shade), floor_);
        const double depth = innerProduct(colour, span) / innerProduct(span, span);
        const Colour aside = minus(colour, span, depth);
        const Hue hue = hueOf(aside);
        const bool mayBeTintedWall = depth > 0.8 && (hue == Hue::Blue || hue == Hue::Red);
        const auto kept = static_cast<float>(std::clamp(depth, 0.0, 1.0));
        if (lengthOf(aside) > (mayBeTintedWall ? tintedWall : std::max(sameColour, smear * kept)))
            inks_[shade] = {0, hue};
        else if (depth > wallDepth)
            inks_[shade] = {kept, Hue::Wall};
        else if (lengthOf(aside) < faintTint)
            inks_[shade] = {kept};
        else
            inks_[shade] = {depth < 0.25 && !isRelit() ? 0 : kept, Hue::None, hue};
    }
}

} // namespace puzzlebox::maze::scan
