#pragma once

#include "app/players/player.h"
#include "gamecore/play/drills.h"
#include "gamecore/play/trainer.h"

namespace puzzlebox {

struct StoredDrill {
    GameId game = 0; ///< The one that it was cut from, and is deleted with.
    int number = 0;
    QJsonObject puzzle;
    DrillSchedule schedule;
};

/// What is kept of the analysis of a player's games: their summaries, and the drills that came of them.
class Training {
public:
    /// So that a long history never offers a mountain.
    static constexpr int drillsInRound = 10;

    explicit Training(Player& player) : player_(&player) {}

    /// Whether the game is in the records, won or lost, and has no summary yet.
    bool lacksSummary(GameId game) const;
    /// What cannot be written is worked out again another time.
    void keep(GameId game, const Summary& summary);

    /// One round of those that are due at `now`: first any that have been begun, and then the newest.
    std::vector<StoredDrill> dueDrills(const Rulebook& rules, qint64 now) const;
    void keep(const StoredDrill& drill);

private:
    Player* player_;
};

} // namespace puzzlebox
