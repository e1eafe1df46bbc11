#pragma once

#include "gamecore/maze/formats/picture/lighting.h"

namespace puzzlebox::maze::scan {

/// The colour of a mark, from the likeliest start to the likeliest goal. `Wall` is the walls' own.
enum class Hue : std::uint8_t { None, Blue, Green, Other, Wall, Red };
constexpr int hueCount = 6;

/// What a pixel of a drawing is.
struct Ink {
    float depth = 0;      ///< From 0 for the floor to 1 for a wall. A coloured mark has none.
    Hue hue = Hue::None;  ///< `Wall` if it is deep enough to be one.
    Hue tint = Hue::None; ///< Of floor that is faintly coloured.
};

/// A picture as a drawing in two colours, with marks in others.
class Inks {
public:
    /// The darker colour is the wall. Nothing if no colour stands out from the commonest.
    static std::optional<Inks> of(Shades shades);

    Size size() const { return shades_.size; }
    /// Whether much of the picture is in just those two colours.
    bool isPlain() const { return isPlain_; }
    /// Whether half of it is in one and the same shade.
    bool isEvenlyLit() const { return isEvenlyLit_; }
    /// Whether its light was evened out, as a photo needs.
    bool isRelit() const { return shades_.isRelit; }
    /// Beyond the picture's edge there is floor.
    Ink at(Point pixel) const {
        return size().contains(pixel) ? inks_[shades_.pixels[size().cellAt(pixel)]] : Ink();
    }
    bool isWall(int pixel) const { return inks_[shades_.pixels[pixel]].hue == Hue::Wall; }
    /// Exchanges wall and floor, for light walls on a dark ground.
    void invert();

private:
    using Colour = std::array<double, 3>;

    Inks(Shades shades, const std::vector<int>& counts, Colour floor, Colour wall);
    void judgeShades();

    Shades shades_;
    Colour floor_;
    Colour wall_;
    std::vector<Shade> used_;
    std::vector<Ink> inks_; ///< By shade.
    bool isPlain_ = false;
    bool isEvenlyLit_ = false;
};

} // namespace puzzlebox::maze::scan
