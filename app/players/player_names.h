#pragma once

#include "app/players/schema.h"
#include "app/players/store.h"

/// Names match whatever their case and the spaces around them.
namespace puzzlebox {

/// The player of that name, who is made if there is none.
Result<PlayerId> playerNamed(Store& store, const QString& name);
/// Runs inside a transaction.
std::optional<PlayerId> findPlayer(Database& database, const QString& name);

} // namespace puzzlebox
