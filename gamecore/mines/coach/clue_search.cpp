#include "gamecore/mines/coach/clue_search.h"

namespace puzzlebox::mines {

std::vector<int> ClueSearch::withinChains(std::span<const int> cells) {
    std::vector<int> within = settledBy(known_.clues(), false, cells);
    return census_.sweep().complete() ? within : std::vector(cells.begin(), cells.end());
}

std::optional<std::vector<Clue>> ClueSearch::cluesFor(int cell, bool withCount) {
    const auto proves = [&](std::span<const Clue> clues) {
        return !settledBy(clues, withCount, {&cell, 1}).empty();
    };
    std::vector<Clue> proof = nearestFirst(cell, withCount);
    size_t taken = 0;
    while (!proves(std::span(proof).first(taken))) {
        if (taken == proof.size() || !census_.sweep().complete() || job_.cancelled())
            return std::nullopt;
        taken = std::min(proof.size(), taken + 1 + taken / 4);
    }
    proof.resize(taken);
    for (auto index = std::ssize(proof) - 1; index >= 0; --index) {
        if (job_.cancelled())
            return std::nullopt;
        const Clue dropped = proof[index];
        proof.erase(proof.begin() + index);
        if (!proves(proof))
            proof.push_back(dropped);
    }
    std::ranges::sort(proof, {}, &Clue::cell);
    return proof;
}

std::vector<int> ClueSearch::settledBy(std::span<const Clue> clues, bool withCount,
                                       std::span<const int> cells) {
    const Sweep& sweep = census_.sweep(clues);
    if (withCount) {
        if (census_.count(known_.unknownCount(), known_.minesLeft()) != Census::Outcome::Counted)
            return {};
        census_.shareOut();
    }
    std::vector<bool> certain(known_.size().cells(), withCount && census_.sea().possible.certain());
    for (int box = 0; box < std::ssize(sweep.frontier().boxes()); ++box) {
        const Possible possible = withCount ? census_.box(box).possible : sweep.possible(box);
        sweep.frontier().forEachCell(box, [&](int cell) { certain[cell] = possible.certain(); });
    }
    std::vector<int> settled;
    std::ranges::copy_if(cells, std::back_inserter(settled), [&](int cell) { return certain[cell]; });
    return settled;
}

std::vector<Clue> ClueSearch::nearestFirst(int cell, bool withUnlinked) {
    const Size size = known_.size();
    std::vector<Clue> order;
    std::vector<bool> listed(size.cells());
    const auto listAround = [&](int covered) {
        size.forEachAround(covered, [&](int number) {
            if (known_.fact(number) == Reasoner::Fact::Open && !listed[number]) {
                listed[number] = true;
                order.push_back(known_.clueAt(number));
            }
        });
    };
    listAround(cell);
    for (size_t next = 0; next < order.size(); ++next)
        known_.compass().forEach(order[next].cell, order[next].around, listAround);
    if (withUnlinked)
        std::ranges::copy_if(known_.clues(), std::back_inserter(order),
                             [&](const Clue& clue) { return !listed[clue.cell]; });
    return order;
}

} // namespace puzzlebox::mines
