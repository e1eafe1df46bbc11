#include "gamecore/slide/coach/detours.h"

#include "gamecore/base/random.h"

#include <unordered_map>

namespace puzzlebox::slide {
namespace {

std::uint64_t keyOf(int tile, int cell) {
    return Random(static_cast<std::uint64_t>(tile) << 32U | static_cast<unsigned>(cell)).next();
}

/// Plays the steps on `board`, cutting each round trip out of the way as it closes.
std::vector<bool> outwardHalves(Board& board, const Steps& steps) {
    struct Stop {
        std::uint64_t position = 0;
        int step = 0;
    };
    std::vector<bool> outward(steps.size());
    std::vector<Stop> way{{}};
    std::unordered_map<std::uint64_t, std::size_t> placeOnWay{{0, 0}};
    for (int step = 0; step < std::ssize(steps); ++step) {
        const int tile = board.tileAt(steps[step]);
        const std::uint64_t position =
            way.back().position ^ keyOf(tile, steps[step]) ^ keyOf(tile, board.gap());
        board.push(steps[step]);
        const auto [known, isNew] = placeOnWay.try_emplace(position, way.size());
        if (isNew) {
            way.push_back({position, step});
            continue;
        }
        const std::size_t start = known->second;
        const std::size_t halfway = (start + way.size()) / 2;
        for (; way.size() > start + 1; way.pop_back()) {
            outward[way.back().step] = way.size() - 1 <= halfway;
            placeOnWay.erase(way.back().position);
        }
    }
    return outward;
}

} // namespace

Detours detoursOf(const Board& start, const Steps& steps, ShortestSolver& solver, Budget& budget) {
    Board board = start;
    Detours detours{outwardHalves(board, steps), static_cast<int>(steps.size())};
    const std::optional<Steps> rest = solver.solve(board, budget);
    if (!rest)
        return detours;
    // Going back from the end, the distance before a step is one more than after it, or one less.
    for (int distance = static_cast<int>(rest->size()); detours.exactFrom > 0; --detours.exactFrom) {
        const int step = detours.exactFrom - 1;
        board.push(step == 0 ? start.gap() : steps[step - 1]);
        const bool wasNearer = solver.solve(board, budget, distance - 1).has_value();
        if (budget.ranOut())
            break;
        detours.ledAway[step] = wasNearer;
        distance += wasNearer ? -1 : 1;
    }
    return detours;
}

} // namespace puzzlebox::slide
