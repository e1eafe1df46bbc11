#include "gamecore/mines/solver/search.h"

namespace puzzlebox::mines {
namespace {

template <typename PossibleIn>
bool decideBoxes(Reasoner& reasoner, const Frontier& frontier, PossibleIn&& possibleIn) {
    bool decided = false;
    for (int box = 0; box < std::ssize(frontier.boxes()); ++box) {
        const Possible possible = possibleIn(box);
        if (possible.certain()) {
            frontier.forEachCell(box, [&](int cell) { reasoner.decide(cell, possible.mine); });
            decided = true;
        }
    }
    return decided;
}

void decideSea(Reasoner& reasoner, bool mine) {
    const Size size = reasoner.size();
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (!reasoner.isUnknown(cell))
            continue;
        bool touchesNumber = false;
        size.forEachAround(cell,
                           [&](int other) { touchesNumber |= reasoner.fact(other) == Reasoner::Fact::Open; });
        if (!touchesNumber)
            reasoner.decide(cell, mine);
    }
}

} // namespace

bool applySweep(Reasoner& reasoner, const Sweep& sweep) {
    return !sweep.conflict() &&
           decideBoxes(reasoner, sweep.frontier(), [&](int box) { return sweep.possible(box); });
}

Census::Outcome takeCensus(Reasoner& reasoner, Census& census) {
    if (reasoner.conflict())
        return Census::Outcome::Impossible;
    census.sweep(reasoner.clues());
    const Census::Outcome outcome = census.count(reasoner.unknownCount(), reasoner.minesLeft());
    if (outcome == Census::Outcome::Counted)
        census.shareOut();
    return outcome;
}

bool applyCensus(Reasoner& reasoner, const Census& census) {
    const Possible sea = census.sea().possible;
    if (sea.certain())
        decideSea(reasoner, sea.mine);
    return decideBoxes(reasoner, census.frontier(), [&](int box) { return census.box(box).possible; }) ||
           sea.certain();
}

std::optional<Technique> takeHarderStep(Reasoner& reasoner, Census& census, Technique limit) {
    if (limit >= Technique::Pair && reasoner.applyPairs())
        return Technique::Pair;
    if (limit < Technique::Chain)
        return std::nullopt;

    const Sweep& sweep = census.sweep(reasoner.clues());
    if (applySweep(reasoner, sweep))
        return Technique::Chain;

    // The count says nothing while the sea could take up whatever the frontier leaves.
    const int frontier = sweep.frontier().cellCount();
    const int mines = reasoner.minesLeft();
    if (limit < Technique::Count || (frontier < mines && mines < reasoner.unknownCount() - frontier) ||
        census.count(reasoner.unknownCount(), mines) != Census::Outcome::Counted)
        return std::nullopt;
    census.shareOut();
    return applyCensus(reasoner, census) ? std::optional(Technique::Count) : std::nullopt;
}

} // namespace puzzlebox::mines
