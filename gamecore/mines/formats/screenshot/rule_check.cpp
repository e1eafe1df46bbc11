#include "gamecore/mines/formats/screenshot/rule_check.h"

#include "gamecore/mines/solver/reasoner.h"
#include "gamecore/mines/solver/sweep.h"

namespace puzzlebox::mines::screenshot {
namespace {

constexpr size_t mostConflicts = 24;

class Checker {
public:
    explicit Checker(Reading& reading)
        : reading_(reading), size_(reading.position.size()), sweep_(size_, 5000),
          triesLeft_(std::max(60, 400'000 / size_.cells())), conflicts_(conflictsIn(reading.position)) {}

    bool check() {
        for (Kind& kind : reading_.kinds)
            tryRival(kind);
        if (conflicts_.size() >= mostConflicts)
            return false;
        for (const int conflict : conflicts_)
            doubtCauses(conflict);
        return true;
    }

private:
    /// A number that cannot be right, when those in `ignored` say nothing.
    std::optional<int> conflictIn(const Position& position, const std::set<int>& ignored) {
        --triesLeft_;
        Reasoner known(size_, size_.cells());
        for (int cell = 0; cell < size_.cells(); ++cell)
            if (position.isOpen(cell))
                known.decide(cell, false);
        for (int cell = 0; cell < size_.cells(); ++cell)
            if (position.isOpen(cell) && !ignored.contains(cell))
                known.open(cell, position.number(cell));
        known.applySinglesAndPairs();
        if (known.conflict())
            return known.conflict();
        sweep_.run(known.clues());
        return sweep_.conflict();
    }

    /// Numbers without which the rest agree, up to `most` of them.
    std::set<int> conflictsIn(const Position& position, size_t most = mostConflicts) {
        std::set<int> conflicts;
        while (conflicts.size() < most) {
            const auto conflict = conflictIn(position, conflicts);
            if (!conflict || !conflicts.insert(*conflict).second)
                break;
        }
        return conflicts;
    }

    void tryRival(Kind& kind) {
        const Symbol first = kind.symbol;
        const Symbol number = kind.likeliest(One, Eight, first);
        // Fewer numbers always conflict less, so only a single cell may turn out to be the mine that went
        // off.
        const bool mayBeMine =
            kind.isNumber() && kind.cells.size() == 1 && kind.likenesses[Mine] > kind.likenesses[number];
        const Symbol rival = mayBeMine ? Mine : number;
        const float lead = kind.likeness() - kind.likenesses[rival];
        const bool isClose = kind.isNumber() && lead < 0.015F;
        if (!isClose && (conflicts_.empty() || lead > 0.06F))
            return;
        if (triesLeft_ <= 0)
            return reading_.doubt(kind);
        kind.symbol = rival;
        reading_.show(kind);
        const std::set<int> conflicts =
            conflictsIn(reading_.position, std::min(conflicts_.size() + 1, mostConflicts));
        const bool isBetter = conflicts.size() < conflicts_.size();
        // A clear symbol that is changed to suit the rules may only be hiding another fault.
        if (isBetter
                ? lead > 0.03F || (kind.isNumber() ? kind.likeness() < 0.9F : kind.likenesses[first] > 0.9F)
                : isClose && conflicts.size() == conflicts_.size())
            reading_.doubt(kind);
        if (isBetter) {
            conflicts_ = conflicts;
        } else {
            kind.symbol = first;
            reading_.show(kind);
        }
    }

    /// Doubts each cell near a conflict that would end it by being something else.
    void doubtCauses(int conflict) {
        std::set<int> others = conflicts_;
        others.erase(conflict);
        reading_.doubts.insert(conflict);
        size_.forEachAround(conflict, [&](int cell) {
            if (reading_.position.number(cell) == 0)
                reading_.doubts.insert(cell);
        });
        for (int near = 0; near < 25; ++near) {
            const Point at = size_.pointOf(conflict) + Point{near % 5 - 2, near / 5 - 2};
            if (!size_.contains(at) || !reading_.position.isOpen(size_.cellAt(at)))
                continue;
            Position without = reading_.position;
            without.cover(size_.cellAt(at));
            if (triesLeft_ <= 0 || !conflictIn(without, others))
                reading_.doubts.insert(size_.cellAt(at));
        }
    }

    Reading& reading_;
    Size size_;
    Sweep sweep_;
    int triesLeft_;
    std::set<int> conflicts_;
};

} // namespace

bool checkByRules(Reading& reading) {
    return Checker(reading).check();
}

} // namespace puzzlebox::mines::screenshot
