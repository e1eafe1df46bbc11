#include "gamecore/mines/solver/odds.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/solver/conflict.h"
#include "gamecore/mines/solver/estimate.h"
#include "gamecore/mines/solver/search.h"

#include <limits>

namespace puzzlebox::mines {
namespace {

Error whyImpossible(const Position& position, std::optional<int> number) {
    if (!number)
        return {MinesText::tr("The position is impossible: its numbers do not fit a mine count of %1.")
                    .arg(position.mineCount())};
    const auto named = [&](int cell) {
        const Point at = position.size().pointOf(cell);
        return MinesText::tr("the %1 at [%2, %3]").arg(position.number(cell)).arg(at.x).arg(at.y);
    };
    QStringList names;
    for (const int cell : conflictingNumbers(position, *number))
        names << named(cell);
    if (names.size() > 1)
        return {MinesText::tr("The position is impossible, because these numbers conflict: %1.")
                    .arg(names.join(", "))};
    return {MinesText::tr("The position is impossible: %1 does not fit the cells and numbers near it.")
                .arg(names.value(0, named(*number)))};
}

/// Rounding must not make a cell look certain.
double uncertain(double chance) {
    return std::clamp(chance, std::numeric_limits<double>::min(), 1 - std::numeric_limits<double>::epsilon());
}

} // namespace

Result<Odds> oddsOf(const Position& position, int nodeBudget) {
    Reasoner reasoner(position);
    reasoner.applySinglesAndPairs();
    Census census(position.size(), nodeBudget);
    const Census::ResultText outcome = takeCensus(reasoner, census);
    if (outcome == Census::ResultText::Impossible)
        return whyImpossible(position, reasoner.conflict() ? reasoner.conflict() : census.sweep().conflict());

    Odds odds;
    odds.exact = outcome == Census::ResultText::Counted;
    odds.chances.assign(position.size().cells(), uncertain(census.sea().chance));
    if (odds.exact) {
        for (int box = 0; box < std::ssize(census.frontier().boxes()); ++box)
            census.frontier().forEachCell(
                box, [&](int cell) { odds.chances[cell] = uncertain(census.box(box).chance); });
        applyCensus(reasoner, census);
    } else {
        applySweep(reasoner, census.sweep());
        estimateChances(reasoner, odds.chances);
    }

    for (int cell = 0; cell < position.size().cells(); ++cell) {
        const Reasoner::Fact fact = reasoner.fact(cell);
        if (fact != Reasoner::Fact::Unknown)
            odds.chances[cell] = fact == Reasoner::Fact::Mine ? 1 : 0;
        if (fact == Reasoner::Fact::Safe)
            odds.safe.push_back(cell);
        else if (fact == Reasoner::Fact::Mine)
            odds.mined.push_back(cell);
    }
    return odds;
}

} // namespace puzzlebox::mines
