#pragma once

#include "app/players/data_folder.h"
#include "gamecore/files/saved_game.h"

namespace puzzlebox {

/// Copies all that can be read of a damaged database into a new one beside it. It runs on a worker.
Result<> salvage(const DataFolder& folder, Rulebooks rulebooks, const Job& job);
/// Renames the damaged database, and puts the new one in its place. Neither may be open.
Result<> useSalvaged(const DataFolder& folder);

} // namespace puzzlebox
