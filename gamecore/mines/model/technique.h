#pragma once

#include <cstdint>

namespace puzzlebox::mines {

/// The kinds of reasoning, easiest first.
enum class Technique : std::uint8_t {
    Single, ///< One number.
    Pair,   ///< Two numbers that share cells.
    Chain,  ///< Three numbers or more.
    Count   ///< The mines left, with any numbers.
};

} // namespace puzzlebox::mines
