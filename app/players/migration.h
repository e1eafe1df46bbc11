#pragma once

#include "app/players/data_folder.h"
#include "app/players/database.h"
#include "gamecore/files/saved_game.h"

/// From version 1 of the data folder, which had no players and kept the Journey, the play settings, the
/// photos and the child's maze in loose files.
namespace puzzlebox::migration {

/// Copies the database and the settings into `version-1`.
Result<> setCopyAside(const DataFolder& folder);

// These run inside one transaction, with foreign keys off.
/// Brings a database of version 1, or an empty one, to today's.
void upgrade(Database& database, int version);
/// Takes in whatever loose files there are. It changes none, and doing it twice is harmless.
void takeLooseFiles(Database& database, const DataFolder& folder, Rulebooks rulebooks);

bool hasLooseFiles(const DataFolder& folder);
/// Once they are safely in the database, moves them into `version-1` too.
void putLooseFilesAway(const DataFolder& folder);

/// Lets today's queries read a database of version 1 that cannot, or must not, be written.
Result<> viewAsToday(Database& database);
/// Adds the Journey, the play settings and the photos to that view, or to a database in memory.
Result<> viewLooseFiles(Database& database, const DataFolder& folder);

} // namespace puzzlebox::migration
