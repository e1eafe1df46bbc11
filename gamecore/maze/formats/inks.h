#pragma once

#include "gamecore/files/formats.h"

namespace puzzlebox::maze {

/// What a pixel of a two-coloured drawing is. A pad is floor with a faint tint, and the rest are marks.
enum class Ink : std::uint8_t { Floor, Wall, BluePad, RedPad, Blue, Red, OtherColour };

constexpr bool isFloor(Ink ink) {
    return ink == Ink::Floor || ink == Ink::BluePad || ink == Ink::RedPad;
}

struct Inks {
    Size size;
    std::vector<Ink> pixels;

    Ink at(int x, int y) const { return pixels[size.cellAt({x, y})]; }
    /// Exchanges wall and floor, for light walls on a dark ground.
    void invert();
};

/// The darker colour is the wall. Nothing unless much of the picture is in two plain colours.
std::optional<Inks> inksOf(const Bitmap& picture);

} // namespace puzzlebox::maze
