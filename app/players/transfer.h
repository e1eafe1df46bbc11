#pragma once

#include "app/players/profile.h"
#include "gamecore/base/job.h"

#include <map>

namespace puzzlebox {

/// Adds what players have in the database attached as `other` to what they have in the main one, and changes
/// no game that is there. `players` gives each one's id here by their id there. It runs inside a transaction,
/// and gives how many games the records gained.
int transferPlayers(Database& database, const std::map<PlayerId, PlayerId>& players, const Job& job);
/// The same for the gallery.
void transferPhotos(Database& database);

/// Whether the player has a game in the records, or a level of the Journey.
bool hasPlayed(Database& database, PlayerId player);

} // namespace puzzlebox
