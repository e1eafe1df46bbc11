#pragma once

#include <cmath>
#include <cstdint>

namespace puzzlebox::mines::screenshot {

/// Brightness, from 0 to 255, and how much bluer and redder than grey. Those two count for less, since JPEG
/// smears them.
struct Colour {
    float light = 0;
    float blue = 0;
    float red = 0;

    static int lightOf(std::uint32_t pixel) {
        return static_cast<int>(77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)) >>
               8;
    }

    static Colour of(std::uint32_t pixel) {
        const int light = lightOf(pixel);
        return {static_cast<float>(light), 0.4F * (static_cast<int>(pixel & 255) - light),
                0.5F * (static_cast<int>(pixel >> 16 & 255) - light)};
    }

    friend Colour operator+(Colour a, Colour b) {
        return {a.light + b.light, a.blue + b.blue, a.red + b.red};
    }
    friend Colour operator-(Colour a, Colour b) {
        return {a.light - b.light, a.blue - b.blue, a.red - b.red};
    }
    friend Colour operator*(Colour a, float by) { return {a.light * by, a.blue * by, a.red * by}; }
    float dot(Colour other) const { return light * other.light + blue * other.blue + red * other.red; }
    float length() const { return std::sqrt(dot(*this)); }
};

} // namespace puzzlebox::mines::screenshot
