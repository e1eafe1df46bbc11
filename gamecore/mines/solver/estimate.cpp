#include "gamecore/mines/solver/estimate.h"

#include <cmath>

namespace puzzlebox::mines {
namespace {

constexpr int rounds = 24;
constexpr double strongestMessage = 50;
constexpr double leastChance = 0.001;

/// Odds in the bookmaker's sense: the chance of a mine over the chance of none. By direction.
using Ratios = std::array<double, 8>;

/// How much likelier the clue is with a mine in `target` than without.
double messageTo(int target, const Clue& clue, const Ratios& ratios) {
    std::array<double, 9> waysFor{1};
    forEachDirection(clue.around & ~(1U << target), [&](int direction) {
        for (int mines = clue.need; mines > 0; --mines)
            waysFor[mines] += waysFor[mines - 1] * ratios[direction];
    });
    return std::clamp(waysFor[clue.need - 1] / waysFor[clue.need], 1 / strongestMessage, strongestMessage);
}

} // namespace

void estimateChances(Reasoner& reasoner, std::vector<double>& chances) {
    const auto clues = reasoner.clues();
    const Compass& compass = reasoner.compass();
    const double mines = std::clamp<double>(reasoner.minesLeft(), 0.5, reasoner.unknownCount() - 0.5);
    const auto ratioOf = [&](double count) { return count / (reasoner.unknownCount() - count); };
    std::vector<Ratios> messages(clues.size(), {1, 1, 1, 1, 1, 1, 1, 1});
    std::vector<double> told(chances.size(), 1);
    double common = ratioOf(mines);

    for (int round = 0; round < rounds; ++round) {
        for (size_t index = 0; index < clues.size(); ++index) {
            const Clue& clue = clues[index];
            Ratios& sent = messages[index];
            Ratios ratios{};
            forEachDirection(clue.around, [&](int direction) {
                ratios[direction] = common * told[clue.cell + compass.step(direction)] / sent[direction];
            });
            forEachDirection(clue.around, [&](int direction) {
                // Going only half way keeps loops of numbers from swinging to and fro.
                const double change = std::sqrt(messageTo(direction, clue, ratios) / sent[direction]);
                sent[direction] *= change;
                told[clue.cell + compass.step(direction)] *= change;
            });
        }
        double expected = 0;
        for (int cell = 0; cell < std::ssize(chances); ++cell)
            if (reasoner.isUnknown(cell)) {
                chances[cell] = std::clamp(1 - 1 / (1 + common * told[cell]), leastChance, 1 - leastChance);
                expected += chances[cell];
            }
        common *= ratioOf(mines) / ratioOf(expected);
    }
}

} // namespace puzzlebox::mines
