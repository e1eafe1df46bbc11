#include "gamecore/mines/coach/verdict.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/prover.h"
#include "gamecore/mines/solver/guess/guess.h"

namespace puzzlebox::mines {
namespace {

Verdict forcedGuess(const Position& before, const Odds& odds, int cell) {
    Verdict verdict;
    const int safest = *safestCell(before, odds);
    const QString taken = percentText(odds.chances[cell]);
    const QString best = percentText(odds.chances[safest]);
    verdict.title =
        (odds.exact ? HintText::tr("A forced guess, at %1") : HintText::tr("A guess, at about %1"))
            .arg(taken);
    if (!odds.exact) {
        verdict.sentence =
            HintText::tr("No safe cell was found in this tangled position; that one's chance of a "
                         "mine is estimated at %1.")
                .arg(taken);
    } else if (taken == best) {
        verdict.sentence =
            HintText::tr("You had to guess, and no cell was safer: its chance of a mine was %1.").arg(taken);
    } else {
        verdict.sentence =
            HintText::tr(
                "You had to guess: that cell's chance of a mine was %1, and the best, shaded, was %2.")
                .arg(taken, best);
        verdict.explanation.shaded = {safest};
    }
    return verdict;
}

} // namespace

std::optional<Verdict> verdictOn(const Position& before, int cell, const Job& job) {
    const auto odds = oddsOf(before);
    if (!odds || odds->isSafe(cell))
        return std::nullopt;
    const bool mine = odds->isMine(cell);
    if (!mine && odds->safe.empty())
        return forcedGuess(before, *odds, cell);

    Verdict verdict =
        mine ? Verdict{Verdict::Kind::ProvableMine, HintText::tr("A mine that could have been seen"),
                       HintText::tr("That cell was certain to be a mine.")}
             : Verdict{Verdict::Kind::NeedlessGuess, HintText::tr("A guess while a cell was safe"),
                       HintText::tr("That was a guess, while the ticked cell was certain to be safe.")};
    if (before.start() && !mine) {
        verdict.explanation = {.reason = HintText::tr("It is the marked start."), .safe = {*before.start()}};
        return verdict;
    }
    const std::vector<int> wanted = mine ? std::vector{cell} : odds->safe;
    int proved = wanted.front();
    if (const auto deduction = easiestProofOf(wanted, before, *odds, cell, job)) {
        verdict.explanation = explain(*deduction, before, Naming::Lit);
        proved = deduction->cell;
    }
    verdict.explanation.safe.assign(mine ? 0 : 1, proved);
    // Only the cell that the verdict is about stands out. Other mines are steps on the way to it.
    std::erase(verdict.explanation.mined, proved);
    std::ranges::copy(verdict.explanation.mined, std::back_inserter(verdict.explanation.foundMines));
    verdict.explanation.mined.assign(mine ? 1 : 0, proved);
    return verdict;
}

} // namespace puzzlebox::mines
