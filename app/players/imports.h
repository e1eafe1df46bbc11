#pragma once

#include "app/players/player.h"

namespace puzzlebox {

/// Adds games from other programs to a player's records, each once.
class Imports {
public:
    explicit Imports(Player& player);

    /// Says whether the game was new to the player. Its entry needs its date and its figures.
    Result<bool> add(const StoredGame& game);

private:
    bool isKnown(Database& database, const Playthrough& game);

    Player& player_;
    std::multimap<qint64, qint64> rowsByTime_; ///< Of the player's games, as far as `lastRow_`.
    qint64 lastRow_ = 0;
};

} // namespace puzzlebox
