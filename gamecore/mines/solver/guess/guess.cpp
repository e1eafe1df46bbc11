#include "gamecore/mines/solver/guess/guess.h"

#include "gamecore/mines/solver/guess/endgame.h"
#include "gamecore/mines/solver/guess/twins.h"

#include <tuple>

namespace puzzlebox::mines {
namespace {

/// With no more layouts than this, the rest of the game is searched exactly, if the budget allows.
constexpr double endgameLayouts = 20'000;
constexpr std::int64_t endgameBudget = 10'000'000;

/// Not all of it, because the mine count sometimes settles a coin toss in the end.
constexpr double tossCredit = 0.9;
/// Between cells that are about as safe, the one likelier to prove others safe is better, and the more
/// of them the better, up to a point. These were tuned on Expert games.
constexpr double progressBonus = 0.01;
constexpr double plentyBonus = 0.06;
constexpr int plenty = 4;

struct Candidate {
    int cell = 0;
    double safety = 0;
    double credit = 1; ///< For the coin tosses that it settles.
    int neighbours = 0;

    double ceiling() const { return safety * credit; }
};

std::vector<Candidate> candidatesOf(const Outlook& outlook, std::span<const double> settles) {
    const Reasoner& known = outlook.known();
    std::vector<Candidate> candidates;
    std::array<std::optional<Candidate>, 9> farOut;
    for (const int cell : outlook.unknownCells()) {
        const double safety = 1 - outlook.chance(cell);
        const double settled = std::min({settles[cell], safety, 1 - safety});
        const Candidate candidate{cell, safety, 1 + tossCredit * settled / safety,
                                  countOf[known.unknownAround(cell)]};
        bool allSea = outlook.inSea(cell);
        known.compass().forEach(cell, known.unknownAround(cell),
                                [&](int other) { allSea &= outlook.inSea(other); });
        // Out at sea, cells with as many neighbours are alike.
        std::optional<Candidate>& alike = farOut[candidate.neighbours];
        if (!allSea)
            candidates.push_back(candidate);
        else if (!alike || candidate.credit > alike->credit)
            alike = candidate;
    }
    for (const auto& candidate : farOut)
        if (candidate)
            candidates.push_back(*candidate);
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
        return std::tuple(-candidate.ceiling(), candidate.neighbours, candidate.cell);
    });
    return candidates;
}

/// Zero for a cell that tells nothing, or as soon as it is clear that it cannot pass `toBeat`.
double scoreOf(Outlook& outlook, const Candidate& candidate, double toBeat) {
    // Each begins at its best, and falls as the numbers that the cell may show are tried.
    double survives = candidate.safety;
    double progress = candidate.safety;
    double yield = candidate.safety;
    double untried = candidate.safety;
    int numbers = 0;
    const auto score = [&] {
        return survives * candidate.credit * (1 + progressBonus * progress) * (1 + plentyBonus * yield);
    };
    for (int mines = 0; mines <= candidate.neighbours && untried > 1e-9; ++mines) {
        if (score() <= toBeat)
            return 0;
        const Outlook::Sequel sequel =
            outlook.after(candidate.cell, outlook.known().minesAround(candidate.cell) + mines);
        numbers += sequel.chance > 0 ? 1 : 0;
        untried -= sequel.chance;
        survives -= sequel.chance * (1 - sequel.safety);
        progress -= sequel.freeCells > 0 ? 0 : sequel.chance;
        yield -= sequel.chance * std::max(plenty - sequel.freeCells, 0) / plenty;
    }
    return numbers > 1 ? score() : 0;
}

/// The cell most likely to survive both this move and the next, which is certain if this one proves a cell
/// safe. `settles` is from findTwins.
int lookAhead(Outlook& outlook, std::span<const double> settles) {
    const std::vector<Candidate> candidates = candidatesOf(outlook, settles);
    int best = candidates.front().cell;
    double bestScore = 0;
    for (const Candidate& candidate : candidates) {
        if (outlook.exhausted())
            break;
        if (const double score = scoreOf(outlook, candidate, bestScore); score > bestScore) {
            best = candidate.cell;
            bestScore = score;
        }
    }
    return best;
}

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
