#include "gamecore/mines/coach/hint.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/prover.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/solver/guess/guess.h"

namespace puzzlebox::mines {
namespace {

QString whereToLook(const Deduction& deduction) {
    if (deduction.pattern == Pattern::Count)
        return deduction.clues.empty()
                   ? HintText::tr("Look at how many mines are left.")
                   : HintText::tr("Look at how many mines are left, and at what is ringed.");
    return deduction.clues.size() == 1 ? HintText::tr("Look at the ringed number.")
                                       : HintText::tr("Look at the ringed numbers together.");
}

Hint startAt(int cell) {
    return {Hint::Kind::Start,
            cell,
            {},
            {.title = HintText::tr("The start"),
             .reason = HintText::tr("The start is always safe, so there is nothing to work out yet."),
             .conclusion = HintText::tr("Open the ticked cell."),
             .safe = {cell}}};
}

Hint wrongFlag(const Deduction& deduction, const Position& position) {
    Hint hint{Hint::Kind::WrongFlag, deduction.cell,
              HintText::tr("One of your flags is wrong.") + ' ' + whereToLook(deduction),
              explain(deduction, position, Naming::Lit)};
    hint.explanation.title = HintText::tr("A wrong flag");
    hint.explanation.conclusion = HintText::tr("The ticked cell is safe, so its flag is wrong.");
    hint.explanation.safe = {deduction.cell};
    hint.explanation.mined.clear();
    return hint;
}

Hint guess(int cell, const Position& position, const Odds& odds) {
    Hint hint{Hint::Kind::Guess, cell,
              odds.exact
                  ? HintText::tr("No cell is certain, so you have to guess.")
                  : HintText::tr("No certain cell was found, but this position is too tangled to be sure.")};
    Explanation& words = hint.explanation;
    words.title = HintText::tr("A guess");
    words.shaded = {cell};
    const QString chance = percentText(odds.chances[cell]);
    words.reason =
        (odds.exact
             ? HintText::tr("The shaded cell is the best guess. Its chance of a mine is %1.")
             : HintText::tr("The shaded cell looks the safest. Its chance of a mine is estimated at %1."))
            .arg(chance);
    if (const QString lowest = percentText(odds.chances[*safestCell(position, odds)]); lowest != chance)
        words.reason +=
            ' ' +
            HintText::tr("Another has only %1, but this one gives the better chance of winning.").arg(lowest);
    words.conclusion = HintText::tr("Open it, and good luck.");
    return hint;
}

} // namespace

Result<Hint> hintFor(const Position& position, int focus, const Job& job) {
    if (const auto start = position.start())
        return startAt(*start);
    const auto odds = oddsOf(position);
    if (!odds)
        return odds.error();
    std::vector<int> wrongFlags;
    std::ranges::copy_if(odds->safe, std::back_inserter(wrongFlags),
                         [&](int cell) { return position.isFlagged(cell); });
    if (!wrongFlags.empty())
        if (const auto deduction = easiestProofOf(wrongFlags, position, *odds, focus, job))
            return wrongFlag(*deduction, position);
    if (const auto deduction = easiestDeduction(position, *odds, focus, job))
        return Hint{Hint::Kind::Certain, deduction->cell, whereToLook(*deduction),
                    explain(*deduction, position, Naming::Lit)};
    if (const auto cell = bestCell(position, *odds))
        return guess(*cell, position, *odds);
    return Error{HintText::tr("There is nothing left to open.")};
}

Recipe practiceFor(const Hint& hint, Recipe recipe) {
    if (hint.explanation.lesson)
        return withLesson(std::move(recipe), hint.explanation.lesson);
    return withTechnique(std::move(recipe),
                         hint.explanation.numbers().size() > 2 ? Technique::Chain : Technique::Pair);
}

std::vector<Move> movesOf(const Hint& hint, const Position& position) {
    std::vector<Move> moves;
    for (const int cell : hint.kind == Hint::Kind::Guess ? std::vector{hint.cell} : hint.explanation.safe) {
        if (position.isFlagged(cell))
            moves.push_back(moveOf(Action::Unmark, cell));
        if (hint.kind != Hint::Kind::WrongFlag)
            moves.push_back(moveOf(Action::Open, cell));
    }
    for (const int cell : hint.explanation.mined)
        moves.push_back(moveOf(Action::Flag, cell));
    return moves;
}

} // namespace puzzlebox::mines
