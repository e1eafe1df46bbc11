#include "gamecore/mines/solver/odds.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/solver/estimate.h"
#include "gamecore/mines/solver/search.h"

#include <limits>

namespace puzzlebox::mines {
namespace {

constexpr size_t mostNumbers = 256;
constexpr int conflictNodeBudget = 20'000;

/// The numbers that can be at fault: those beside a covered cell, and any other but a 0.
std::vector<int> nearestNumbers(const Position& position, int suspect) {
    const Size size = position.size();
    std::vector<std::pair<int, int>> byDistance;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (!position.isOpen(cell))
            continue;
        bool tells = position.number(cell) > 0;
        size.forEachAround(cell, [&](int other) { tells = tells || !position.isOpen(other); });
        if (tells)
            byDistance.emplace_back(position.remoteness(suspect, cell), cell);
    }
    std::ranges::sort(byDistance);
    std::vector<int> numbers(std::min(byDistance.size(), mostNumbers));
    for (size_t index = 0; index < numbers.size(); ++index)
        numbers[index] = byDistance[index].second;
    return numbers;
}

/// Numbers near `suspect` that no layout fits, and of which none can be left out, in reading order.
/// Empty if the fault is too widely spread to find.
std::vector<int> conflictingNumbers(const Position& position, int suspect) {
    Reasoner unnumbered(position.size(), position.mineCount());
    for (int cell = 0; cell < position.size().cells(); ++cell)
        if (position.isOpen(cell))
            unnumbered.decide(cell, false);
    Sweep sweep(position.size(), conflictNodeBudget);
    const auto conflict = [&](std::span<const int> numbers) {
        Reasoner known = unnumbered;
        for (const int cell : numbers)
            known.open(cell, position.number(cell));
        known.applySingles();
        if (known.conflict())
            return true;
        sweep.run(known.clues());
        return sweep.conflict().has_value();
    };

    std::vector<int> numbers = nearestNumbers(position, suspect);
    size_t count = 1;
    for (; !conflict(std::span(numbers).first(std::min(count, numbers.size()))); count *= 2)
        if (count >= numbers.size())
            return {};
    numbers.resize(std::min(count, numbers.size()));
    for (auto index = std::ssize(numbers) - 1; index >= 0; --index) {
        std::vector<int> fewer = numbers;
        fewer.erase(fewer.begin() + index);
        if (conflict(fewer))
            numbers = std::move(fewer);
    }
    std::ranges::sort(numbers);
    return numbers;
}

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
    const Census::Outcome outcome = takeCensus(reasoner, census);
    if (outcome == Census::Outcome::Impossible)
        return whyImpossible(position, reasoner.conflict() ? reasoner.conflict() : census.sweep().conflict());

    Odds odds;
    odds.exact = outcome == Census::Outcome::Counted;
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

// Covering a group only allows more layouts, so a conflict that is left is one of the position's own.
std::vector<int> conflictsIn(Position position) {
    constexpr int mostGroups = 12;
    std::vector<int> numbers;
    for (int group = 0; group < mostGroups; ++group) {
        Reasoner reasoner(position);
        reasoner.applySinglesAndPairs();
        Census census(position.size());
        takeCensus(reasoner, census);
        const auto suspect = reasoner.conflict() ? reasoner.conflict() : census.sweep().conflict();
        if (!suspect)
            break;
        const std::vector<int> found = conflictingNumbers(position, *suspect);
        for (const int cell : found.empty() ? std::vector{*suspect} : found) {
            numbers.push_back(cell);
            position.cover(cell);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace puzzlebox::mines
