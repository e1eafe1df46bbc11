#include "gamecore/mines/solver/guess/lookahead.h"

#include <tuple>

namespace puzzlebox::mines {
namespace {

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

} // namespace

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

} // namespace puzzlebox::mines
