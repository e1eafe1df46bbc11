#include "gamecore/mines/coach/minimal_proof.h"

namespace puzzlebox::mines {

MinimalProof::MinimalProof(Reasoner& known, const Job& job)
    : known_(known), job_(job), census_(known.size()) {
    const auto clues = known.clues();
    clues_.assign(clues.begin(), clues.end());
}

std::vector<int> MinimalProof::withinChains(std::span<const int> cells) {
    const Sweep& sweep = census_.sweep(clues_);
    std::vector<bool> settled(known_.size().cells());
    for (int box = 0; box < std::ssize(sweep.frontier().boxes()); ++box)
        sweep.frontier().forEachCell(
            box, [&](int cell) { settled[cell] = sweep.possible(box).certain() || !sweep.complete(); });
    std::vector<int> within;
    std::ranges::copy_if(cells, std::back_inserter(within), [&](int cell) { return settled[cell]; });
    return within;
}

std::optional<std::vector<Clue>> MinimalProof::of(int cell, Technique technique) {
    std::vector<Clue> proof = nearestFirst(cell, technique == Technique::Count);
    size_t taken = 0;
    while (!proves(std::span(proof).first(taken), cell, technique)) {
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
        if (!proves(proof, cell, technique))
            proof.push_back(dropped);
    }
    return proof;
}

std::vector<Clue> MinimalProof::nearestFirst(int cell, bool withUnlinked) const {
    const Size size = known_.size();
    std::vector<Clue> order;
    std::vector<bool> listed(size.cells());
    const auto listAround = [&](int covered) {
        size.forEachAround(covered, [&](int number) {
            if (known_.fact(number) == Reasoner::Fact::Open && !listed[number]) {
                listed[number] = true;
                order.push_back({number, known_.unknownAround(number), known_.need(number)});
            }
        });
    };
    listAround(cell);
    for (size_t next = 0; next < order.size(); ++next)
        known_.compass().forEach(order[next].cell, order[next].around, listAround);
    if (withUnlinked)
        std::ranges::copy_if(clues_, std::back_inserter(order),
                             [&](const Clue& clue) { return !listed[clue.cell]; });
    return order;
}

bool MinimalProof::proves(std::span<const Clue> clues, int cell, Technique technique) {
    const Sweep& sweep = census_.sweep(clues);
    std::optional<int> home;
    for (int box = 0; box < std::ssize(sweep.frontier().boxes()) && !home; ++box)
        sweep.frontier().forEachCell(box, [&](int member) { home = member == cell ? box : home; });
    if (technique != Technique::Count)
        return home && sweep.possible(*home).certain();
    if (census_.count(known_.unknownCount(), known_.minesLeft()) != Census::ResultText::Counted)
        return false;
    census_.shareOut();
    return (home ? census_.box(*home) : census_.sea()).possible.certain();
}

} // namespace puzzlebox::mines
