#pragma once

#include "app/players/records.h"
#include "gamecore/play/averages.h"

namespace puzzlebox {

/// The averages of a set's attempts: its games on fresh boards that were started and are over. One that was
/// given up, lost or helped is not finished. It has a connection of its own, so any thread may call it.
std::vector<Average> readAverages(const DataFolder& folder, const GameSet& set, const Job& job = {});

} // namespace puzzlebox
