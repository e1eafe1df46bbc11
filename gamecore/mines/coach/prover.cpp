#include "gamecore/mines/coach/prover.h"

#include "gamecore/mines/solver/overlap.h"
#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {
namespace {

/// Longer proofs are worked out for this many cells, and the shortest is kept.
constexpr size_t cellsCompared = 8;
constexpr size_t mostCluesToCompare = 200;

/// Finds the numbers that a chain or a count rests on: it takes those nearest the cell until they prove it,
/// then drops them one at a time, the farthest first, while the proof still holds.
class MinimalProof {
public:
    MinimalProof(Reasoner& known, const Job& job) : known_(known), job_(job), census_(known.size()) {
        const auto clues = known.clues();
        clues_.assign(clues.begin(), clues.end());
    }

    /// Those of `cells` that the numbers may settle without the mine count.
    std::vector<int> withinChains(std::span<const int> cells) {
        const Sweep& sweep = census_.sweep(clues_);
        std::vector<bool> settled(known_.size().cells());
        for (int box = 0; box < std::ssize(sweep.frontier().boxes()); ++box)
            sweep.frontier().forEachCell(
                box, [&](int cell) { settled[cell] = sweep.possible(box).certain() || !sweep.complete(); });
        std::vector<int> within;
        std::ranges::copy_if(cells, std::back_inserter(within), [&](int cell) { return settled[cell]; });
        return within;
    }

    /// Nothing if the technique does not settle the cell within the budget, or the job was cancelled.
    std::optional<std::vector<Clue>> of(int cell, Technique technique) {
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

private:
    std::vector<Clue> nearestFirst(int cell, bool withUnlinked) const {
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

    bool proves(std::span<const Clue> clues, int cell, Technique technique) {
        const Sweep& sweep = census_.sweep(clues);
        std::optional<int> home;
        for (int box = 0; box < std::ssize(sweep.frontier().boxes()) && !home; ++box)
            sweep.frontier().forEachCell(box, [&](int member) { home = member == cell ? box : home; });
        if (technique != Technique::Count)
            return home && sweep.possible(*home).certain();
        if (census_.count(known_.unknownCount(), known_.minesLeft()) != Census::Outcome::Counted)
            return false;
        census_.shareOut();
        return (home ? census_.box(*home) : census_.sea()).possible.certain();
    }

    const Reasoner& known_;
    const Job& job_;
    std::vector<Clue> clues_;
    Census census_;
};

class Prover {
public:
    Prover(const Position& position, const Odds& odds, std::span<const int> wanted, int focus)
        : position_(position), odds_(odds), known_(position), wanted_(wanted),
          focus_(position.size().pointOf(focus)) {
        for (const int mine : odds.mined)
            if (position.isFlagged(mine) && !isWanted(mine))
                known_.decide(mine, true);
    }

    std::optional<Deduction> easiest(const Job& job) { return single() || pair() ? best_ : search(job); }

    void grantPlainMines() {
        for (const Clue& clue : known_.clues())
            if (clue.need == countOf[clue.around])
                known_.compass().forEach(clue.cell, clue.around, [this](int cell) {
                    if (known_.isUnknown(cell) && !isWanted(cell))
                        known_.decide(cell, true);
                });
    }

    std::optional<Deduction> single() {
        for (const Clue& clue : known_.clues())
            if (clue.need == 0 || clue.need == countOf[clue.around])
                offer(Technique::Single, {clue}, clue.cell, clue.around);
        return best_;
    }

    std::optional<Deduction> pair() {
        const Size size = known_.size();
        for (const Clue& more : known_.clues())
            for (int place = 0; place < nearPlaces; ++place) {
                const int cell = more.cell + stepToPlace(place, size.columns);
                if (!size.contains(cell) || !position_.isOpen(cell))
                    continue;
                const Clue fewer{cell, known_.unknownAround(cell), known_.need(cell)};
                const Around onlyMore = more.around & ~seenFromCentre[place][fewer.around];
                if (onlyMore == more.around || more.need - fewer.need != countOf[onlyMore])
                    continue;
                const Around onlyFewer = fewer.around & ~seenFromCentre[oppositePlace(place)][more.around];
                offer(Technique::Pair, {more, fewer}, more.cell, onlyMore);
                offer(Technique::Pair, {more, fewer}, fewer.cell, onlyFewer);
            }
        return best_;
    }

    std::optional<Deduction> search(const Job& job) {
        MinimalProof proofs(known_, job);
        std::vector<int> cells(wanted_.begin(), wanted_.end());
        std::ranges::stable_sort(cells, {}, [this](int cell) { return rankOf(cell); });
        const size_t compared = known_.clues().size() > mostCluesToCompare ? 1 : cellsCompared;
        for (const Technique technique : {Technique::Chain, Technique::Count}) {
            std::vector<int> within = technique == Technique::Chain ? proofs.withinChains(cells) : cells;
            within.resize(std::min(within.size(), compared));
            for (const int cell : within)
                if (auto clues = proofs.of(cell, technique))
                    offer(technique, std::move(*clues), cell);
            if (best_)
                break;
        }
        return best_;
    }

private:
    using Rank = std::pair<int, int>;

    bool isWanted(int cell) const { return std::ranges::binary_search(wanted_, cell); }

    /// A safe cell first, then a mine that helps towards one; then the nearest.
    Rank rankOf(int cell) const {
        const Size size = position_.size();
        bool helps = false;
        size.forEachAround(cell, [&](int number) {
            if (position_.isOpen(number))
                known_.compass().forEach(number, known_.unknownAround(number),
                                         [&](int other) { helps |= odds_.isSafe(other); });
        });
        const Point away = size.pointOf(cell) - focus_;
        return {odds_.isSafe(cell) ? 0 : (helps ? 1 : 2), away.x * away.x + away.y * away.y};
    }

    void offer(Technique technique, const std::vector<Clue>& clues, int number, Around proved) {
        known_.compass().forEach(number, proved, [&](int cell) {
            if (isWanted(cell))
                offer(technique, clues, cell);
        });
    }

    void offer(Technique technique, std::vector<Clue> clues, int cell) {
        if (best_ &&
            std::pair(clues.size(), rankOf(cell)) >= std::pair(best_->clues.size(), rankOf(best_->cell)))
            return;
        std::ranges::sort(clues, {}, &Clue::cell);
        best_ = {technique, cell, odds_.isMine(cell), std::move(clues), known_.minesLeft()};
    }

    const Position& position_;
    const Odds& odds_;
    Reasoner known_;
    std::span<const int> wanted_;
    Point focus_;
    std::optional<Deduction> best_;
};

} // namespace

std::optional<Deduction> easiestDeduction(const Position& position, const Odds& odds, int focus,
                                          const Job& job) {
    std::vector<int> wanted;
    std::ranges::merge(odds.safe, odds.mined, std::back_inserter(wanted));
    std::erase_if(wanted, [&](int cell) { return odds.isMine(cell) && position.isFlagged(cell); });
    if (wanted.empty())
        return std::nullopt;
    return Prover(position, odds, wanted, focus).easiest(job);
}

std::optional<Deduction> easiestProofOf(std::span<const int> wanted, const Position& position,
                                        const Odds& odds, int focus, const Job& job) {
    Prover prover(position, odds, wanted, focus);
    if (auto deduction = prover.single())
        return deduction;
    prover.grantPlainMines();
    return prover.easiest(job);
}

} // namespace puzzlebox::mines
