#pragma once

#include <algorithm>
#include <iterator>
#include <optional>
#include <vector>

namespace puzzlebox::mines {

/// What a number, or the count of mines, asks: `need` mines among `cells`.
struct Demand {
    std::optional<int> number; ///< Its cell. The count has none.
    int need = 0;
    std::vector<int> cells; ///< In reading order, as the two below take them.
};

inline std::vector<int> sharedCells(const std::vector<int>& one, const std::vector<int>& other) {
    std::vector<int> cells;
    std::ranges::set_intersection(one, other, std::back_inserter(cells));
    return cells;
}

inline std::vector<int> cellsWithout(const std::vector<int>& all, const std::vector<int>& some) {
    std::vector<int> cells;
    std::ranges::set_difference(all, some, std::back_inserter(cells));
    return cells;
}

} // namespace puzzlebox::mines
