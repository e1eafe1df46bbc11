#pragma once

#include "app/players/player.h"

namespace puzzlebox::testing {

/// A store and its first player, as a window has them.
struct OpenStore {
    explicit OpenStore(const QString& folder);

    /// The game, or the last one on that board, which is then held.
    Result<Playthrough> load(GameId game) const;
    Result<Playthrough> resume(const QString& board);

    Store store;
    Player player{store};
};

/// The columns from `first` to `last` of each row that `records` would print, or else its message.
QStringList recordsIn(const QString& folder, int first = 0, int last = 5);

/// Copies a folder under tests/fixtures.
void copyFixture(const QString& name, const QString& folder);

} // namespace puzzlebox::testing
