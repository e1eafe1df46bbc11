#pragma once

#include "gamecore/mines/model/technique.h"

#include <QString>

namespace puzzlebox::mines {

/// What players call a step of reasoning, easiest first. It divides Technique::Pair more finely.
enum class Pattern : std::uint8_t {
    Single,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction, ///< Two numbers, less the mines found beside them.
    Pair,      ///< Any other two numbers, such as 2-2 or 1-4.
    Chain,
    Count
};
/// The stored name of each Pattern.
inline constexpr std::array patternKeys{"single",    "1-1",  "1-2",   "1-2-1", "1-2-2-1",
                                        "reduction", "pair", "chain", "count"};

QString titleOf(Pattern pattern);
Technique techniqueOf(Pattern pattern);

} // namespace puzzlebox::mines
