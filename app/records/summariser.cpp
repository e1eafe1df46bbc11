#include "app/records/summariser.h"

namespace puzzlebox {

Summariser::Summariser(Player& player) : player_(player) {
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &Summariser::takeNext);
}

void Summariser::add(GameId game) {
    ended_.push_back(game);
    delay_.start();
}

void Summariser::catchUp(std::vector<GameId> games) {
    older_ = std::move(games);
    takeNext();
}

void Summariser::takeNext() {
    while (!worker_.isBusy() && !player_.store().problem() && !(ended_.empty() && older_.empty())) {
        std::vector<GameId>& queue = ended_.empty() ? older_ : ended_;
        const GameId game = queue.back();
        queue.pop_back();
        if (!Training(player_).lacksSummary(game))
            continue;
        worker_.run(
            [load = player_.loaderOf(game)](const Job& job) -> Result<Summary> {
                const auto stored = load(job);
                if (!stored)
                    return stored.error();
                return stored->playthrough.rules->trainer()->summarise(stored->playthrough.history, job);
            },
            [this, game](const Result<Summary>& summary) {
                if (summary) {
                    Training(player_).keep(game, *summary);
                    emit summarised();
                }
                takeNext();
            });
    }
}

} // namespace puzzlebox
