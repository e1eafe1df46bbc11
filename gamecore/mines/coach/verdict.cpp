#include "gamecore/mines/coach/verdict.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/solver/guess/guess.h"

namespace puzzlebox::mines {
namespace {

class Judge {
public:
    Judge(const Position& before, const Odds& odds, int cell, bool byChord, const Job& job)
        : before_(before), odds_(odds), cell_(cell), byChord_(byChord), job_(job),
          flags_(provenFlags(before, odds)) {}

    Verdict wrongFlag(int flag) const {
        return proved(Verdict::Kind::WrongFlag, HintText::tr("A chord on a wrong flag"),
                      {.sentence = HintText::tr("The crossed-out flag was on a cell that was sure to be "
                                                "safe, so the chord opened the real mine.")},
                      proofOf(flag, before_, flags_, job_));
    }

    Verdict provableMine() const {
        return proved(Verdict::Kind::ProvableMine, HintText::tr("A mine that could have been seen"),
                      {.sentence = byChord_
                                       ? HintText::tr("The cell that blew up was sure to be a mine, so the "
                                                      "flags that the chord trusted could not all be right.")
                                       : HintText::tr("That cell was certain to be a mine."),
                       .mined = {cell_}},
                      proofOf(cell_, before_, flags_, job_));
    }

    Verdict needlessGuess() const {
        const auto proof = before_.start() ? std::nullopt : easiestProof(before_, cell_, flags_, job_);
        const QString sentence =
            byChord_ ? HintText::tr(
                           "The crossed-out flag was a guess, while the %1 ticked cell was sure to be safe.")
                     : HintText::tr("That was a guess, while the %1 ticked cell was sure to be safe.");
        return proved(Verdict::Kind::NeedlessGuess, HintText::tr("A guess while a cell was safe"),
                      {.sentence = sentence.arg(textOf(Sign::Safe)),
                       .safe = {proof ? proof->cell() : before_.start().value_or(odds_.safe.front())}},
                      proof);
    }

    /// The measure is the guess that a hint names, which is not always the safest.
    Verdict forcedGuess() const {
        const int best = *bestCell(before_, odds_);
        const QString taken = percentText(odds_.chances[cell_]);
        const QString bestChance = percentText(odds_.chances[best]);
        Explanation page;
        if (byChord_) {
            page.sentence = HintText::tr(
                "No cell was sure to be safe. The crossed-out flag was a guess, and the chord trusted it.");
        } else if (cell_ == best) {
            page.sentence =
                HintText::tr(
                    "You had to guess, and you chose right: that was the best guess, with a risk of %1.")
                    .arg(taken);
        } else if (!odds_.exact) {
            page.sentence = HintText::tr("No safe cell was found in this tangled position; that one's chance "
                                         "of a mine is estimated at %1.")
                                .arg(taken);
        } else if (taken == bestChance || odds_.chances[cell_] < odds_.chances[best]) {
            page.sentence = HintText::tr("You had to guess, and you chose well: at %1, that cell was at "
                                         "least as safe as the best guess.")
                                .arg(taken);
        } else {
            page.shaded = {best};
            page.sentence =
                HintText::tr("You had to guess. That cell's risk was %1, and the best guess, %2, had %3.")
                    .arg(taken, Wording(before_, Naming::Lit).cells(page.shaded, Sign::Shaded), bestChance);
        }
        const QString title =
            odds_.exact ? HintText::tr("A forced guess, at %1") : HintText::tr("A guess, at about %1");
        return {Verdict::Kind::ForcedGuess, {title.arg(taken), {page}}};
    }

private:
    Verdict proved(Verdict::Kind kind, const QString& title, const Explanation& first,
                   const std::optional<Proof>& proof) const {
        Verdict verdict{kind, proof ? walkThrough(*proof, before_) : Walkthrough()};
        verdict.walkthrough.title = title;
        verdict.walkthrough.pages.insert(verdict.walkthrough.pages.begin(), first);
        return verdict;
    }

    const Position& before_;
    const Odds& odds_;
    int cell_;
    bool byChord_;
    const Job& job_;
    std::vector<int> flags_;
};

} // namespace

std::optional<Verdict> verdictOn(const Position& before, int cell, std::span<const int> wrongFlags,
                                 const Job& job) {
    const auto odds = oddsOf(before);
    if (!odds || odds->isSafe(cell))
        return std::nullopt;
    const Judge judge(before, *odds, cell, !wrongFlags.empty(), job);
    for (const int flag : wrongFlags)
        if (odds->isSafe(flag))
            return judge.wrongFlag(flag);
    if (odds->isMine(cell))
        return judge.provableMine();
    return odds->safe.empty() ? judge.forcedGuess() : judge.needlessGuess();
}

} // namespace puzzlebox::mines
