#include "gamecore/mines/solver/guess/guess.h"

#include "gamecore/mines/solver/guess/endgame.h"
#include "gamecore/mines/solver/guess/lookahead.h"
#include "gamecore/mines/solver/guess/twins.h"

namespace puzzlebox::mines {
namespace {

/// With no more layouts than this, the rest of the game is searched exactly, if the budget allows.
constexpr double endgameLayouts = 20'000;
constexpr std::int64_t endgameBudget = 10'000'000;

/// A part that is walled off and holds a known number of mines will never learn anything from the rest.
std::optional<int> guessInClosedPart(Outlook& outlook) {
    const Frontier& frontier = outlook.census().frontier();
    Reasoner& known = outlook.known();
    for (int part = 0; part < std::ssize(frontier.parts()) && !outlook.exhausted(); ++part) {
        const auto mines = outlook.census().fixedMinesOf(part);
        if (!mines)
            continue;
        std::vector<int> cells;
        for (int box = frontier.parts()[part].firstBox; box < frontier.parts()[part].endBox; ++box)
            frontier.forEachCell(box, [&](int cell) { cells.push_back(cell); });
        bool closed = cells.size() <= Endgame::mostCells;
        for (const int cell : cells)
            known.compass().forEach(cell, known.unknownAround(cell), [&](int other) {
                closed = closed && std::ranges::find(cells, other) != cells.end();
            });
        if (const auto endgame = closed ? solveEndgame(known, cells, *mines, endgameBudget) : std::nullopt)
            return endgame->cell;
    }
    return std::nullopt;
}

int guess(Outlook& outlook) {
    if (const auto cell = guessInClosedPart(outlook))
        return *cell;
    const Twins twins = findTwins(outlook);
    if (twins.unavoidable)
        return *twins.unavoidable;
    if (outlook.census().layouts().over(Weight(endgameLayouts)) <= 1) {
        Reasoner& known = outlook.known();
        if (const auto endgame =
                solveEndgame(known, outlook.unknownCells(), known.minesLeft(), endgameBudget))
            return endgame->cell;
    }
    return lookAhead(outlook, twins.settles);
}

} // namespace

std::optional<int> safestCell(const Position& position, const Odds& odds) {
    std::optional<int> safest;
    for (int cell = 0; cell < position.size().cells(); ++cell)
        if (!position.isOpen(cell) && odds.chances[cell] < (safest ? odds.chances[*safest] : 1))
            safest = cell;
    return safest;
}

std::optional<int> bestCell(const Position& position, const Odds& odds) {
    const auto safest = safestCell(position, odds);
    if (!safest || odds.isSafe(*safest) || !odds.exact)
        return safest;
    Reasoner known(position);
    for (const int mine : odds.mined)
        known.decide(mine, true);
    Outlook outlook(std::move(known));
    return outlook.census().layouts().isZero() ? *safest : guess(outlook);
}

} // namespace puzzlebox::mines
