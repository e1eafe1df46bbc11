#pragma once

#include "app/players/database.h"
#include "gamecore/play/history.h"

namespace puzzlebox {

/// Writes the log from event number `first` on.
void writeEvents(Database& database, qint64 game, const History& history, size_t first);

/// Plays the stored log into `history`.
Failure readEvents(Database& database, qint64 game, History& history);

} // namespace puzzlebox
