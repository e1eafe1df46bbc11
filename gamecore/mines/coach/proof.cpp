#include "gamecore/mines/coach/proof.h"

#include "gamecore/mines/coach/clue_search.h"
#include "gamecore/mines/solver/overlap.h"

#include <map>

namespace puzzlebox::mines {
namespace {

/// Longer proofs are worked out for this many cells, and the shortest is kept.
constexpr size_t cellsCompared = 8;
constexpr size_t mostCluesToCompare = 200;

/// Settles cells in rounds, always by the easiest technique that still finds any, and notes the cheapest
/// step to each. When a round reaches the goal, the proof is read backwards from there.
class Prover {
public:
    /// Without a `goal`, any safe cell will do.
    Prover(const Position& position, std::optional<int> goal, int focus, std::span<const int> granted,
           const Job& job)
        : position_(position), size_(position.size()), goal_(goal), focus_(focus), job_(job),
          known_(position), findOf_(size_.cells(), -1) {
        for (const int mine : granted)
            if (mine != goal && known_.isUnknown(mine))
                known_.decide(mine, true);
    }

    std::optional<Proof> run() {
        while (!job_.cancelled()) {
            const size_t first = finds_.size();
            findSingles();
            if (finds_.size() == first)
                findPairs();
            if (finds_.size() == first)
                return search();
            std::ranges::stable_sort(std::span(finds_).subspan(first), {}, &Find::cost);
            if (const auto last = bestAtGoal(first))
                return proofEndingWith(*last);
            for (size_t index = first; index < finds_.size(); ++index)
                apply(static_cast<int>(index));
        }
        return std::nullopt;
    }

private:
    /// What one number or two show. A single number is both `more` and `fewer`.
    struct Find {
        Clue more;
        Clue fewer;
        Around mined = 0; ///< Around `more`.
        Around safe = 0;  ///< Around `fewer`.
        double cost = 0;  ///< Of the step and all that it leans on.
    };

    template <typename Visit>
    void forEachCell(const Find& find, Visit&& visit) const {
        known_.compass().forEach(find.more.cell, find.mined, [&](int cell) { visit(cell, true); });
        known_.compass().forEach(find.fewer.cell, find.safe, [&](int cell) { visit(cell, false); });
    }

    /// A granted mine is nearly free, but it is still one more thing to count.
    double costBeside(const Clue& clue) const {
        double cost = 0.1 * position_.number(clue.cell);
        size_.forEachAround(clue.cell,
                            [&](int cell) { cost += findOf_[cell] < 0 ? 0 : finds_[findOf_[cell]].cost; });
        return cost;
    }

    int distanceTo(int cell) const { return position_.remoteness(focus_, cell); }

    void findSingles() {
        for (const Clue& clue : known_.clues())
            if (clue.need == 0)
                finds_.push_back({clue, clue, 0, clue.around, 1 + costBeside(clue)});
            else if (clue.need == countOf[clue.around])
                finds_.push_back({clue, clue, clue.around, 0, 1 + costBeside(clue)});
    }

    void findPairs() {
        for (const Clue& more : known_.clues())
            for (int place = 0; place < nearPlaces; ++place) {
                const int cell = more.cell + stepToPlace(place, size_.columns);
                if (!size_.contains(cell) || !position_.isOpen(cell))
                    continue;
                const Clue fewer = known_.clueAt(cell);
                const Around onlyMore = more.around & ~seenFromCentre[place][fewer.around];
                const Around onlyFewer = fewer.around & ~seenFromCentre[oppositePlace(place)][more.around];
                if (onlyMore == more.around || more.need - fewer.need != countOf[onlyMore] ||
                    (onlyMore | onlyFewer) == 0)
                    continue;
                // Numbers side by side are easier to see together.
                const int apart = std::abs(place % 5 - 2) + std::abs(place / 5 - 2);
                finds_.push_back(
                    {more, fewer, onlyMore, onlyFewer, 10 + apart + costBeside(more) + costBeside(fewer)});
            }
    }

    void apply(int index) {
        forEachCell(finds_[index], [&](int cell, bool mine) {
            if (known_.isUnknown(cell)) {
                known_.decide(cell, mine);
                findOf_[cell] = index;
            }
        });
    }

    std::optional<Deduction> bestAtGoal(size_t first) const {
        const Find* best = nullptr;
        int reached = 0;
        const auto rank = [this](const Find& find, int cell) {
            return std::pair(find.cost, distanceTo(cell));
        };
        for (const Find& find : std::span(finds_).subspan(first))
            forEachCell(find, [&](int cell, bool mine) {
                if ((goal_ ? cell == *goal_ : !mine) &&
                    (best == nullptr || rank(find, cell) < rank(*best, reached))) {
                    best = &find;
                    reached = cell;
                }
            });
        return best == nullptr ? std::nullopt : std::optional(deductionOf(*best, reached));
    }

    Deduction deductionOf(const Find& find, int cell) const {
        Deduction step{.cell = cell, .clues = {find.more}};
        if (find.fewer.cell != find.more.cell) {
            step.pattern = patternOf(find.more, find.fewer, position_);
            step.clues.push_back(find.fewer);
            std::ranges::sort(step.clues, {}, &Clue::cell);
        }
        forEachCell(find, [&](int other, bool mine) { (mine ? step.mined : step.safe).push_back(other); });
        step.mine = std::ranges::binary_search(step.mined, cell);
        return step;
    }

    std::optional<Proof> search() {
        const auto odds = oddsOf(position_);
        if (!odds || (goal_ && !odds->isSafe(*goal_) && !odds->isMine(*goal_)))
            return std::nullopt;
        const bool mine = goal_ && odds->isMine(*goal_);
        std::vector<int> alike = mine ? odds->mined : odds->safe;
        std::erase_if(alike, [this](int cell) { return !known_.isUnknown(cell); });
        std::vector<int> goals = goal_ ? std::vector{*goal_} : alike;
        std::ranges::stable_sort(goals, {}, [this](int cell) { return distanceTo(cell); });
        ClueSearch search(known_, job_);
        auto last = shortestOf(search, search.withinChains(goals), Pattern::Chain);
        if (!last)
            last = shortestOf(search, goals, Pattern::Count);
        if (!last)
            return std::nullopt;
        last->mine = mine;
        (mine ? last->mined : last->safe) =
            search.settledBy(last->clues, last->pattern == Pattern::Count, alike);
        return proofEndingWith(*last);
    }

    std::optional<Deduction> shortestOf(ClueSearch& search, std::vector<int> cells, Pattern pattern) {
        cells.resize(std::min(cells.size(), known_.clues().size() > mostCluesToCompare ? 1 : cellsCompared));
        std::optional<Deduction> best;
        for (const int cell : cells) {
            auto clues = search.cluesFor(cell, pattern == Pattern::Count);
            if (clues && (!best || clues->size() < best->clues.size()))
                best = Deduction{pattern, cell, false, std::move(*clues), known_.minesLeft()};
            if (best && best->clues.size() <= (pattern == Pattern::Chain ? 3U : 1U))
                break;
        }
        return best;
    }

    Proof proofEndingWith(const Deduction& last) const {
        std::vector<int> leanedOn = settledBeside(last.clues, position_);
        for (int cell = 0; last.pattern == Pattern::Count && cell < size_.cells(); ++cell)
            if (!position_.isOpen(cell) && !known_.isUnknown(cell))
                leanedOn.push_back(cell);
        Proof proof;
        std::map<int, Deduction> steps;
        while (!leanedOn.empty()) {
            const int cell = leanedOn.back();
            leanedOn.pop_back();
            const int index = findOf_[cell];
            if (index < 0 && known_.fact(cell) == Reasoner::Fact::Mine)
                proof.granted.push_back(cell);
            if (index >= 0 && !steps.contains(index)) {
                steps[index] = deductionOf(finds_[index], cell);
                std::ranges::copy(settledBeside(steps[index].clues, position_), std::back_inserter(leanedOn));
            }
        }
        std::ranges::sort(proof.granted);
        proof.granted.erase(std::ranges::unique(proof.granted).begin(), proof.granted.end());
        for (auto& [index, step] : steps)
            proof.steps.push_back(std::move(step));
        proof.steps.push_back(last);
        return proof;
    }

    const Position& position_;
    Size size_;
    std::optional<int> goal_;
    int focus_;
    const Job& job_;
    Reasoner known_;
    std::vector<Find> finds_;
    std::vector<int> findOf_; ///< By cell: the find that settled it, or -1.
};

} // namespace

const Deduction& Proof::hardest() const {
    return *std::ranges::max_element(steps.rbegin(), steps.rend(), {}, &Deduction::pattern);
}

std::optional<Proof> easiestProof(const Position& position, int focus, std::span<const int> granted,
                                  const Job& job) {
    return Prover(position, std::nullopt, focus, granted, job).run();
}

std::optional<Proof> proofOf(int cell, const Position& position, std::span<const int> granted,
                             const Job& job) {
    if (position.isOpen(cell) || cell == position.start())
        return std::nullopt;
    return Prover(position, cell, cell, granted, job).run();
}

std::vector<int> provenFlags(const Position& position, const Odds& odds) {
    std::vector<int> flags;
    std::ranges::copy_if(odds.mined, std::back_inserter(flags),
                         [&](int cell) { return position.isFlagged(cell); });
    return flags;
}

} // namespace puzzlebox::mines
