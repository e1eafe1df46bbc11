#pragma once

#include "gamecore/mines/formats/screenshot/tile.h"

namespace puzzlebox::mines::screenshot {

/// The cells that show one symbol alike. They are named together, which evens out the noise in each.
struct Kind {
    Tile look;
    std::vector<int> cells;
    std::array<float, SymbolCount> likenesses{};
    Symbol symbol = Zero;

    bool isNumber() const { return symbol >= One && symbol <= Eight; }
    bool isRed() const { return look.ink.red > 20; }
    float likeness() const { return likenesses[symbol]; }
    /// Whether it is like enough to its symbol to be believed.
    bool isClear() const;
    /// The likeliest symbol from `first` to `last`, other than `except`.
    Symbol likeliest(Symbol first, Symbol last, Symbol except = SymbolCount) const;
};

/// Of the commonest number, in cells.
float digitHeight(const std::vector<Kind>& kinds);

/// Sorts and names the symbols of a board. A cell that is in no kind is plain.
std::vector<Kind> kindsOf(std::span<const Tile> tiles);

} // namespace puzzlebox::mines::screenshot
