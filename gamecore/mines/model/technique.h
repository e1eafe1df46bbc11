#pragma once

#include <array>
#include <cstdint>

namespace puzzlebox::mines {

/// The kinds of reasoning, easiest first.
enum class Technique : std::uint8_t {
    Single, ///< One number.
    Pair,   ///< Two numbers that share cells.
    Chain,  ///< Three numbers or more.
    Count   ///< The mines left, with any numbers.
};
/// The stored name of each Technique.
inline constexpr std::array techniqueKeys{"single", "pair", "chain", "count"};

} // namespace puzzlebox::mines
