#include "gamecore/mines/review/second_look.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/review.h"

namespace puzzlebox::mines {
namespace {

QString whyNothingHappened(const Field& field, int cell) {
    if (!field.size().contains(cell))
        return HintText::tr("You let go of the button outside the board.");
    if (!field.isOpen(cell))
        return field.markOf(cell) == Mark::Flag
                   ? HintText::tr("This cell had a flag, so it could not be opened.")
                   : HintText::tr("A chord works only on a number.");
    int flags = 0;
    int covered = 0;
    field.size().forEachAround(cell, [&](int next) {
        flags += field.markOf(next) == Mark::Flag ? 1 : 0;
        covered += field.canOpen(next) ? 1 : 0;
    });
    if (covered == 0)
        return HintText::tr("This cell was already open, with nothing left to open around it.");
    return flags == field.layout().number(cell)
               ? HintText::tr("This cell was already open. A chord would have opened the cells around it.")
               : HintText::tr(
                     "This cell was already open, and the flags around it did not match its number.");
}

std::vector<Explanation> pagesOnPause(int cell, const Position& position, const Job& job) {
    const auto odds = oddsOf(position);
    const auto proof = odds ? proofOf(cell, position, provenFlags(position, *odds), job) : std::nullopt;
    if (!proof)
        return {{HintText::tr("It is the marked start.")}};
    std::vector<Explanation> pages = walkThrough(*proof, position).pages;
    const QString first =
        HintText::tr("You got it right. The way to see it: %1.").arg(titleOf(proof->pattern()));
    pages.insert(pages.begin(), {.sentence = first, .ringed = proof->hardest().numbers()});
    return pages;
}

std::optional<Walkthrough> verdictBefore(Move move, MinesGame game, const Job& job) {
    game.play(move);
    const Moment moment = *lastMoment(game);
    auto verdict = verdictOn(moment, job);
    if (!verdict)
        return std::nullopt;
    // The verdict on a chord speaks of marks that only a lost board has.
    if (!moment.wrongFlags.empty()) {
        Explanation& first = verdict->walkthrough.pages.front();
        first.shaded = moment.wrongFlags;
        first.sentence = HintText::tr("This chord hit a mine, because you had flagged %1 by mistake.")
                             .arg(Wording(moment.before, Naming::Lit).cells(first.shaded, Sign::Shaded));
    }
    return std::move(verdict->walkthrough);
}

} // namespace

Walkthrough secondLookAt(const Remark& remark, const Event& event, const MinesGame& before, const Job& job) {
    if (remark.kind == Remark::Kind::Wasted)
        return {remark.text, {{whyNothingHappened(before.field(), *remark.cell)}}};
    if (remark.kind == Remark::Kind::Slow)
        return {remark.text, pagesOnPause(*remark.cell, before.position(), job)};
    return verdictBefore(event.move, before, job).value_or(Walkthrough{remark.text, {{remark.text}}});
}

} // namespace puzzlebox::mines
