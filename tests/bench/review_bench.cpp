// The review of a played Minesweeper game.

#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/mines/solver/guess/guess.h"
#include "gamecore/play/playthrough.h"
#include "tests/bench/measure.h"

using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::mines;

namespace {

/// An Expert game with no flag, played to its end. It opens any safe cell, however hard that is to see, so it
/// needs far more proofs than a person's. Where it must guess, it is lucky.
History hardestToReview(Deal deal, std::uint64_t seed) {
    History history =
        std::move(begin(rules(), withDeal(rules().level("expert")->recipe, deal), seed)->history);
    const auto& game = history.game().as<MinesGame>();
    Random random(seed);
    while (game.status() == Status::Playing) {
        const std::vector<int> safe = oddsOf(game.position())->safe;
        const int cell = safe.empty() ? random.below(game.size().cells())
                                      : safe[random.below(static_cast<int>(safe.size()))];
        if (!game.field().layout().isMine(cell))
            history.append({Event::Kind::Move, history.lastMs() + 300, moveOf(Action::Open, cell)});
    }
    return history;
}

void measureReviews(const std::string& name, Deal deal) {
    std::vector<double> times;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        const History history = hardestToReview(deal, seed);
        times.push_back(millisecondsOf([&] { rules().fullReview(history, history.lastMs(), {}); }));
    }
    report("Review of a won Expert game, " + name + ", median of 200", percentile(times, 50), "ms");
    reportAtMost("  slowest", percentile(times, 100), "ms", 100);
}

} // namespace

int main() try {
    measureReviews("no guessing", Deal::NoGuess);
    measureReviews("Classic", Deal::Classic);
} catch (const std::exception& failure) {
    std::puts(failure.what());
    return 1;
}
