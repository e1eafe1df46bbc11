#pragma once

#include "app/players/game_rows.h"
#include "gamecore/play/session.h"

#include <map>

namespace puzzlebox::testing {

/// Reads the store through a connection of its own. Each function gives what is wrong, or nothing.
class StoreAudit {
public:
    explicit StoreAudit(const QString& dataDir);

    /// Only the pointer's path may wait to be written.
    QString compare(const Session& session, GameId id);
    /// Since the last call exactly `count` wins must have been listed, and no earlier one may have changed.
    QString expectNewWins(int count);
    /// Takes the wins as they stand, for when some have come from elsewhere.
    void acceptWins();
    QString expectSticker(GameId id);
    QString checkIntegrity();

private:
    Database database_;
    std::map<GameId, QVariantList> wins_;
};

} // namespace puzzlebox::testing
