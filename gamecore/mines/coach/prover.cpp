#include "gamecore/mines/coach/prover.h"

#include "gamecore/mines/coach/clue_search.h"
#include "gamecore/mines/solver/overlap.h"
#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {
namespace {

class StepProver {
public:
    StepProver(const Position& position, const Odds& odds, std::span<const int> wanted, int focus)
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
        ClueSearch proofs(known_, job);
        std::vector<int> cells(wanted_.begin(), wanted_.end());
        std::ranges::stable_sort(cells, {}, [this](int cell) { return rankOf(cell); });
        const size_t compared = known_.clues().size() > 200 ? 1 : 8;
        for (const Technique technique : {Technique::Chain, Technique::Count}) {
            std::vector<int> within = technique == Technique::Chain ? proofs.withinChains(cells) : cells;
            within.resize(std::min(within.size(), compared));
            for (const int cell : within)
                if (auto clues = proofs.cluesFor(cell, technique == Technique::Count))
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
        const Pattern pattern = technique == Technique::Pair     ? patternOf(clues[0], clues[1], position_)
                                : technique == Technique::Single ? Pattern::Single
                                : technique == Technique::Chain  ? Pattern::Chain
                                                                 : Pattern::Count;
        best_ = {pattern, cell, odds_.isMine(cell), std::move(clues), known_.minesLeft()};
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
    return StepProver(position, odds, wanted, focus).easiest(job);
}

std::optional<Deduction> easiestProofOf(std::span<const int> wanted, const Position& position,
                                        const Odds& odds, int focus, const Job& job) {
    StepProver prover(position, odds, wanted, focus);
    if (auto deduction = prover.single())
        return deduction;
    prover.grantPlainMines();
    return prover.easiest(job);
}

} // namespace puzzlebox::mines
