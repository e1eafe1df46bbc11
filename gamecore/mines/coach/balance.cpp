#include "gamecore/mines/coach/balance.h"

#include <iterator>

namespace puzzlebox::mines {
namespace {

std::optional<Balance> weigh(const Side& more, const Side& fewer, int cell) {
    Balance balance{more, fewer};
    std::ranges::set_intersection(more.cells, fewer.cells, std::back_inserter(balance.shared));
    std::ranges::set_difference(more.cells, fewer.cells, std::back_inserter(balance.mined));
    std::ranges::set_difference(fewer.cells, more.cells, std::back_inserter(balance.safe));
    if (more.need - fewer.need != std::ssize(balance.mined) ||
        !(std::ranges::binary_search(balance.mined, cell) || std::ranges::binary_search(balance.safe, cell)))
        return std::nullopt;
    return balance;
}

} // namespace

std::optional<Side> sideOf(std::span<const Clue> clues, Size size) {
    Side side;
    for (const Clue& clue : clues) {
        side.numbers.push_back(clue.cell);
        side.need += clue.need;
        Compass(size.columns).forEach(clue.cell, clue.around, [&](int cell) { side.cells.push_back(cell); });
    }
    std::ranges::sort(side.numbers);
    std::ranges::sort(side.cells);
    if (std::ranges::adjacent_find(side.cells) != side.cells.end())
        return std::nullopt;
    return side;
}

std::optional<Balance> balanceOf(const Deduction& deduction, Size size) {
    // Numbers that share a cell go to opposite sides.
    std::array<std::vector<Clue>, 2> sides;
    std::vector<Clue> unplaced(deduction.clues.begin() + 1, deduction.clues.end());
    std::vector<std::pair<Clue, int>> waiting{{deduction.clues.front(), 0}};
    while (!waiting.empty()) {
        const Clue clue = waiting.back().first;
        const int side = waiting.back().second;
        waiting.pop_back();
        sides[side].push_back(clue);
        std::erase_if(unplaced, [&](const Clue& other) {
            const bool shares = !sideOf(std::array{clue, other}, size);
            if (shares)
                waiting.emplace_back(other, 1 - side);
            return shares;
        });
    }
    const auto one = sideOf(sides[0], size);
    const auto other = sideOf(sides[1], size);
    if (!one || !other)
        return std::nullopt;
    if (auto balance = weigh(*one, *other, deduction.cell))
        return balance;
    return weigh(*other, *one, deduction.cell);
}

} // namespace puzzlebox::mines
