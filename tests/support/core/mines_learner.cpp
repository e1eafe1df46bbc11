#include "tests/support/core/mines_learner.h"

#include "gamecore/mines/coach/proof.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/mines_rules.h"

namespace puzzlebox::testing {
namespace {

int uncertainMine(const mines::MinesGame& game) {
    const auto odds = mines::oddsOf(game.position());
    int cell = 0;
    while (cell < game.size().cells() && (!game.field().layout().isMine(cell) || odds->isMine(cell)))
        ++cell;
    return cell < game.size().cells() ? cell : -1;
}

} // namespace

Playthrough Learner::play(const QString& level, Random& random, const QString& deal) const {
    using namespace mines;
    Recipe recipe = rules().level(level)->recipe;
    recipe.options["deal"] = deal;
    Playthrough played = *begin(rules(), recipe, random.next());
    played.origin = Origin::Fresh;
    const auto& game = played.history.game().as<MinesGame>();
    const auto make = [&](Action action, int cell) {
        played.history.append({Event::Kind::Move, played.ms, moveOf(action, cell)});
    };
    int focus = *game.start();
    make(Action::Open, focus);
    std::vector<int> known;
    while (game.status() == Status::Playing) {
        const auto proof = easiestProof(game.position(), focus, known);
        const bool isWeak = proof && proof->pattern() == weak;
        played.ms += isWeak ? weakMs : plainMs;
        const int mine = !proof || (isWeak && gambles) ? uncertainMine(game) : -1;
        focus = mine >= 0 ? mine : proof->cell();
        make(Action::Open, focus);
        for (const Deduction& step : mine >= 0 ? std::vector<Deduction>() : proof->steps)
            for (const int found : step.mined) {
                known.push_back(found);
                if (flags)
                    make(Action::Flag, found);
            }
    }
    return played;
}

} // namespace puzzlebox::testing
