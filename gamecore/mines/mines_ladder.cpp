#include "gamecore/mines/mines_ladder.h"

#include "gamecore/mines/game/seeking.h"
#include "gamecore/mines/generate/mines_recipe.h"

namespace puzzlebox::mines {
namespace {

Toil toilOfSeeking(const History& history) {
    // Half of all guesses are as good as knowing, and go unseen.
    constexpr int wasteOfAGuess = 2;
    const GamePtr again = history.game().restarted();
    const auto& game = again->as<MinesGame>();
    Toil toil{.needed = game.mineCount()};
    for (const Move move : history.standing()) {
        if (move == moveOf(Action::Open, move.cell) && !clueAbout(game.field(), move.cell))
            toil.wasted += wasteOfAGuess;
        again->play(move);
    }
    return toil;
}

} // namespace

const Ladder& ladder() {
    static const Ladder one = [] {
        constexpr std::array<std::pair<Size, int>, 16> boards{{{{4, 3}, 1},
                                                               {{4, 3}, 2},
                                                               {{5, 3}, 2},
                                                               {{5, 3}, 3},
                                                               {{5, 4}, 3},
                                                               {{5, 4}, 4},
                                                               {{6, 4}, 4},
                                                               {{6, 4}, 5},
                                                               {{6, 5}, 5},
                                                               {{6, 5}, 6},
                                                               {{7, 5}, 6},
                                                               {{7, 5}, 7},
                                                               {{8, 5}, 7},
                                                               {{8, 5}, 8},
                                                               {{8, 6}, 9},
                                                               {{8, 6}, 10}}};
        Ladder made{.startsByAge = {0, 0, 0, 1, 2, 3}, .toilOf = toilOfSeeking};
        for (const auto& [size, hidden] : boards)
            made.rungs.push_back(withTechnique(
                {{}, size, {{"mines", hidden}, {hiderOption, allHiders().front().key}}}, Technique::Single));
        return made;
    }();
    return one;
}

} // namespace puzzlebox::mines
