#include "gamecore/mines/solver/likely_count.h"

#include "gamecore/mines/solver/reasoner.h"
#include "gamecore/mines/solver/sweep.h"

namespace puzzlebox::mines {

int likelyMineCount(const Position& position) {
    constexpr int nodeBudget = 50'000;
    constexpr std::array<std::pair<Size, int>, 5> standards{
        {{{8, 8}, 10}, {{9, 9}, 10}, {{16, 16}, 40}, {{30, 16}, 99}, {{16, 30}, 99}}};
    const Size size = position.size();
    Reasoner known(position);
    known.applySinglesAndPairs();
    int fewest = position.mineCount() - known.minesLeft();
    int most = fewest;
    int sea = known.unknownCount();
    Sweep sweep(size, nodeBudget);
    if (!known.conflict())
        sweep.run(known.clues());
    if (!known.conflict() && !sweep.conflict() && sweep.complete()) {
        // By node: the fewest and the most mines on the way to it.
        std::vector<std::pair<int, int>> ranges(sweep.nodeCount(), {size.cells(), 0});
        for (const Sweep::Ends& part : sweep.ends())
            ranges[part.first] = {0, 0};
        for (const Sweep::Edge& edge : sweep.edges())
            ranges[edge.to] = {std::min(ranges[edge.to].first, ranges[edge.from].first + edge.mines),
                               std::max(ranges[edge.to].second, ranges[edge.from].second + edge.mines)};
        for (const Sweep::Ends& part : sweep.ends()) {
            fewest += ranges[part.last].first;
            most += ranges[part.last].second;
        }
        sea -= sweep.frontier().cellCount();
    }
    for (const auto& [board, mines] : standards)
        if (board == size && mines >= fewest && mines <= most + sea)
            return mines;
    return std::max(1, fewest + sea / 5);
}

} // namespace puzzlebox::mines
