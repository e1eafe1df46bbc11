#include "gamecore/mines/solver/sweep.h"

namespace puzzlebox::mines {
namespace {

constexpr int slotBits = 3; // A clue that lacks eight is settled alone, before any sweep.
constexpr int slotCount = 64 / slotBits;
constexpr unsigned slotMask = (1U << slotBits) - 1;
/// What a part may still use once wide parts have spent the budget.
constexpr int nodesForAnyPart = 2000;

} // namespace

void Sweep::run(std::span<const Clue> clues) {
    frontier_.build(clues);
    conflict_.reset();
    complete_ = true;
    possible_.assign(frontier_.boxes().size(), {});
    progress_.clear();
    for (const Clue& clue : clues)
        progress_.push_back({-1, countOf[clue.around]});
    states_.clear();
    edges_.clear();
    ends_.clear();
    for (const Frontier::Part part : frontier_.parts()) {
        const size_t firstEdge = edges_.size();
        const int firstNode = nodeCount();
        if (sweepPart(part, clues)) {
            ends_.push_back({firstNode, nodeCount() - 1});
            dropDeadEnds(part, firstEdge);
        } else if (conflict_) {
            return;
        } else {
            complete_ = false;
            edges_.resize(firstEdge);
        }
    }
}

bool Sweep::sweepPart(Frontier::Part part, std::span<const Clue> clues) {
    const int nodeLimit = std::max(nodeBudget_, nodeCount() + nodesForAnyPart);
    unsigned freeSlots = (1U << slotCount) - 1;
    int layerStart = nodeCount();
    states_.push_back(0);
    for (int box = part.firstBox; box < part.endBox; ++box) {
        const auto step = stepFor(frontier_.boxes()[box], clues, freeSlots);
        if (!step || nodeCount() > nodeLimit)
            return false;
        const int nextLayer = nodeCount();
        addLayer(box, *step, layerStart);
        if (nodeCount() == nextLayer) {
            conflict_ = frontier_.boxes()[box].anchor;
            return false;
        }
        layerStart = nextLayer;
    }
    return true;
}

std::optional<Sweep::Step> Sweep::stepFor(const Box& box, std::span<const Clue> clues, unsigned& freeSlots) {
    Step step;
    unsigned freed = 0;
    for (int index = 0; index < box.clueCount; ++index) {
        Progress& progress = progress_[box.clues[index]];
        if (progress.shift < 0) {
            if (freeSlots == 0)
                return std::nullopt;
            progress.shift = slotBits * std::countr_zero(freeSlots);
            freeSlots &= freeSlots - 1;
            step.begun |= static_cast<State>(clues[box.clues[index]].need) << progress.shift;
        }
        progress.room -= box.size();
        freed |= (progress.room == 0 ? 1U : 0U) << (progress.shift / slotBits);
        step.perMine |= State{1} << progress.shift;
        step.clues[index] = progress;
    }
    freeSlots |= freed;
    return step;
}

void Sweep::addLayer(int box, const Step& step, int layerStart) {
    const Box& decided = frontier_.boxes()[box];
    const int layerEnd = nodeCount();
    const unsigned tableSize = std::bit_ceil(2U * (layerEnd - layerStart) * (decided.size() + 1));
    const int hashShift = 64 - std::countr_zero(tableSize);
    table_.assign(tableSize, -1);
    const auto nodeFor = [&](State state) {
        auto slot = static_cast<unsigned>(state * 0x9E3779B97F4A7C15U >> hashShift);
        while (table_[slot] >= 0 && states_[table_[slot]] != state)
            slot = (slot + 1) & (tableSize - 1);
        if (table_[slot] < 0) {
            table_[slot] = nodeCount();
            states_.push_back(state);
        }
        return table_[slot];
    };

    for (int from = layerStart; from < layerEnd; ++from) {
        const State state = states_[from] | step.begun;
        int fewest = 0;
        int most = decided.size();
        for (const Progress& clue : std::span(step.clues).first(decided.clueCount)) {
            const auto lack = static_cast<int>(state >> clue.shift & slotMask);
            fewest = std::max(fewest, lack - clue.room);
            most = std::min(most, lack);
        }
        for (int mines = fewest; mines <= most; ++mines)
            edges_.push_back({from, nodeFor(state - mines * step.perMine), box, mines});
    }
}

void Sweep::dropDeadEnds(Frontier::Part part, size_t firstEdge) {
    const Ends ends = ends_.back();
    alive_.assign(ends.last - ends.first + 1, 0);
    alive_.back() = 1;
    std::fill(possible_.begin() + part.firstBox, possible_.begin() + part.endBox, Possible{false, false});
    size_t kept = edges_.size();
    for (size_t index = edges_.size(); index-- > firstEdge;) {
        const Edge edge = edges_[index];
        if (alive_[edge.to - ends.first] == 0)
            continue;
        alive_[edge.from - ends.first] = 1;
        possible_[edge.box].mine |= edge.mines > 0;
        possible_[edge.box].safe |= edge.mines < frontier_.boxes()[edge.box].size();
        edges_[--kept] = edge;
    }
    edges_.erase(edges_.begin() + static_cast<std::ptrdiff_t>(firstEdge),
                 edges_.begin() + static_cast<std::ptrdiff_t>(kept));
}

} // namespace puzzlebox::mines
