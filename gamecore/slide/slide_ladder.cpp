#include "gamecore/slide/slide_ladder.h"

#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/solver/plain_search.h"

namespace puzzlebox::slide {
namespace {

int stepsFromSolved(const Board& board) {
    Budget budget;
    return static_cast<int>(plainSearch(board, budget, anyLength).value_or(Steps()).size());
}

Toil toilOfSliding(const History& history) {
    const auto& game = history.game().as<SlideGame>();
    const int needed = stepsFromSolved(game.start());
    return {needed, history.steps() + stepsFromSolved(game.board()) - needed};
}

} // namespace

const Ladder& ladder() {
    static const Ladder one = [] {
        Ladder made{.startsByAge = {0, 1, 3, 5, 8, 11}, .toilOf = toilOfSliding};
        const auto add = [&](Size size, int first, int last) {
            for (int steps = first; steps <= last; ++steps)
                made.rungs.push_back({{}, size, {{"gentle", steps}}});
        };
        // A larger board has more ways to go wrong, so it begins nearer to solved than the last one ended.
        add({2, 2}, 1, 4);
        add({3, 2}, 3, 8);
        add({3, 3}, 5, mostGentleSteps({3, 3}));
        return made;
    }();
    return one;
}

} // namespace puzzlebox::slide
