#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::maze::scan {

/// A colour at five bits a channel, so that each is judged once and not once for every pixel.
using Shade = std::uint16_t;
constexpr int shadeCount = 1 << 15;

struct Shades {
    Size size;
    std::vector<Shade> pixels;
    bool isRelit = false;
};

enum class Ground : std::uint8_t { Light, Dark };

/// As the picture looks on white paper.
Shades shadesOf(const Bitmap& picture);
/// The same without shadows or a cast of colour: the ground is everywhere white, or everywhere black.
Shades evenlyLit(const Bitmap& picture, Ground ground);

} // namespace puzzlebox::maze::scan
