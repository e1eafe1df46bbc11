#include "gamecore/mines/coach/hint.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/solver/guess/guess.h"

namespace puzzlebox::mines {
namespace {

/// The numbers that the walk-through will speak of, with the marks that they will have there.
Explanation whereToLook(const Walkthrough& walk, Pattern pattern, const Position& position) {
    Explanation look{.foundMines = walk.pages.front().foundMines, .foundSafe = walk.pages.front().foundSafe};
    const auto add = [&](const std::vector<int>& numbers, std::vector<int>& marked) {
        for (const int number : numbers)
            if (std::ranges::count(look.ringed, number) + std::ranges::count(look.boxed, number) == 0)
                marked.push_back(number);
    };
    for (const Explanation& page : walk.pages) {
        add(page.ringed, look.ringed);
        add(page.boxed, look.boxed);
    }
    if (pattern == Pattern::Count)
        look.sentence = HintText::tr("Check the mine count. Are any mines left to find, and where?");
    else if (pattern == Pattern::Single)
        look.sentence = HintText::tr("Look at %1. Does it need any more mines?")
                            .arg(Wording(position, Naming::Lit).ringed(look.ringed));
    else
        look.sentence = HintText::tr("Look at the marked numbers together. Which cells do they share?");
    return look;
}

Hint leadingTo(const Proof& proof, const Position& position) {
    Hint hint{Hint::Kind::Certain, proof.cell(), walkThrough(proof, position), proof.pattern()};
    auto& pages = hint.walkthrough.pages;
    pages.insert(pages.begin(), whereToLook(hint.walkthrough, hint.pattern, position));
    return hint;
}

Hint startAt(int cell) {
    return {Hint::Kind::Start,
            cell,
            {HintText::tr("The start"),
             {{.sentence = HintText::tr("The start is always safe, so there is nothing to work out yet."),
               .safe = {cell}}}}};
}

std::optional<Hint> wrongFlag(const Position& position, const Odds& odds, const Job& job) {
    const auto flag = std::ranges::find_if(odds.safe, [&](int cell) { return position.isFlagged(cell); });
    const auto proof =
        flag == odds.safe.end() ? std::nullopt : proofOf(*flag, position, provenFlags(position, odds), job);
    if (!proof)
        return std::nullopt;
    Hint hint = leadingTo(*proof, position);
    hint.kind = Hint::Kind::WrongFlag;
    hint.walkthrough.title = HintText::tr("A wrong flag");
    Explanation& look = hint.walkthrough.pages.front();
    look.shaded = {*flag};
    look.sentence = HintText::tr("The flag on %1 is wrong. Can you see why?")
                        .arg(Wording(position, Naming::Lit).cells(look.shaded, Sign::Shaded));
    return hint;
}

Hint guess(int cell, const Position& position, const Odds& odds) {
    const QString chance = percentText(odds.chances[cell]);
    const QString lowest = percentText(odds.chances[*safestCell(position, odds)]);
    const QString name = Wording(position, Naming::Lit).cells({cell}, Sign::Shaded);
    QString best = HintText::tr("Your best guess is %1: its chance of a mine is %2.").arg(name, chance);
    if (!odds.exact)
        best = HintText::tr("Your best guess seems to be %1: its chance of a mine is about %2.")
                   .arg(name, chance);
    else if (lowest != chance)
        best = HintText::tr("Your best guess is %1, with a risk of %2. Another cell risks only %3, but would "
                            "help you less.")
                   .arg(name, chance, lowest);
    const QString stuck =
        odds.exact ? HintText::tr("No cell is sure to be safe, so you have to guess.")
                   : HintText::tr("No safe cell was found, but this position is too tangled to be sure.");
    return {Hint::Kind::Guess,
            cell,
            {HintText::tr("A guess"), {{.sentence = stuck}, {.sentence = best, .shaded = {cell}}}}};
}

} // namespace

Result<Hint> hintFor(const Position& position, int focus, const Job& job) {
    if (const auto start = position.start())
        return startAt(*start);
    const auto odds = oddsOf(position);
    if (!odds)
        return odds.error();
    if (auto hint = wrongFlag(position, *odds, job))
        return std::move(*hint);
    if (!odds->safe.empty())
        if (const auto proof = easiestProof(position, focus, provenFlags(position, *odds), job))
            return leadingTo(*proof, position);
    if (const auto cell = bestCell(position, *odds))
        return guess(*cell, position, *odds);
    return Error{HintText::tr("There is nothing left to open.")};
}

Recipe practiceFor(Pattern pattern, Recipe recipe) {
    if (const auto lesson = lessonOn(pattern))
        return withLesson(std::move(recipe), lesson);
    return withTechnique(std::move(recipe), techniqueOf(pattern));
}

std::vector<Move> movesOf(const Hint& hint, const Position& position) {
    std::vector<Move> moves;
    for (const int cell :
         hint.kind == Hint::Kind::Guess ? std::vector{hint.cell} : hint.walkthrough.pages.back().safe) {
        if (position.isFlagged(cell))
            moves.push_back(moveOf(Action::Unmark, cell));
        moves.push_back(moveOf(Action::Open, cell));
    }
    return moves;
}

} // namespace puzzlebox::mines
