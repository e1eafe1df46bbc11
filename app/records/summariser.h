#pragma once

#include "app/players/training.h"

namespace puzzlebox {

/// Works out the summaries of a player's games, one at a time on a worker, and keeps them.
class Summariser : public QObject {
    Q_OBJECT

public:
    explicit Summariser(Player& player);

    /// A game that has just ended. It waits until the result is on screen.
    void add(GameId game);
    /// Older games, which are taken from the back. They replace any that were waiting.
    void catchUp(std::vector<GameId> games);

signals:
    void summarised();

private:
    void takeNext();

    Player& player_;
    std::vector<GameId> ended_;
    std::vector<GameId> older_;
    QTimer delay_;
    Worker worker_{"summary"};
};

} // namespace puzzlebox
