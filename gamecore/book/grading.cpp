#include "gamecore/book/grading.h"

#include <array>
#include <utility>

namespace puzzlebox::book {

Levels levelsForAge(std::optional<int> age) {
    if (!age)
        return {0, 3};
    constexpr std::array<std::pair<int, Levels>, 6> upToAge{
        {{3, {0, 0}}, {5, {0, 1}}, {6, {0, 2}}, {7, {1, 2}}, {9, {1, 3}}, {12, {2, 4}}}};
    for (const auto& [oldest, levels] : upToAge)
        if (*age <= oldest)
            return levels;
    return {3, 4};
}

Step stepOf(int puzzle, int puzzles, Levels levels) {
    const int span = levels.hardest - levels.easiest + 1;
    if (puzzles < span)
        return {levels.easiest + (puzzle == 0 ? 0 : puzzle * (span - 1) / (puzzles - 1))};
    return {levels.easiest + puzzle * span / puzzles, static_cast<double>(puzzle * span % puzzles) / puzzles};
}

} // namespace puzzlebox::book
