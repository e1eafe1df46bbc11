#pragma once

#include <array>

namespace puzzlebox::mines::screenshot {

/// Every cell is looked at in this many points a side, whatever its size.
constexpr int patchSide = 32;
template <typename T>
using Patch = std::array<T, patchSide * patchSide>;

/// What a cell may show. Those before Flag are the digits, by their value, so a 0 and a 9 are known for
/// what they are. A cross marks a flag that proved wrong.
enum Symbol : int { Zero, One, Eight = 8, Nine, Flag, Mine, Cross, Question, SymbolCount };

/// Which way a symbol's outline runs in each part of it. That changes little with the size, weight and font.
class Shape {
public:
    Shape() = default;
    /// `ink` is from 0 to 1, and has the symbol anywhere in it.
    explicit Shape(const Patch<float>& ink);

    /// From 0 to 1.
    float likeness(const Shape& other) const;
    /// Makes this the mean of `count` shapes and one more.
    void blend(const Shape& other, int count);
    /// By symbol, the likeness of the nearest way to draw it.
    std::array<float, SymbolCount> likenesses() const;

private:
    static constexpr int zones = 5;
    static constexpr int directions = 8;

    void addEdge(float x, float y, float dx, float dy);
    void normalise();

    std::array<float, zones * zones * directions> edges_{};
};

} // namespace puzzlebox::mines::screenshot
