#pragma once

#include "app/players/data_folder.h"
#include "app/players/database.h"
#include "app/players/schema.h"

/// The preferences that are a player's own. The rest belong to the computer, and are in `settings.ini`.
namespace puzzlebox {

bool isPlaySetting(const QString& key);
/// The computer's and those of whoever played last. It changes nothing in the folder.
QVariantMap readLastSettings(const DataFolder& folder);

// These run inside a transaction. Values are kept as text.
QVariantMap readPlaySettings(Database& database, PlayerId player);
/// No value removes the key.
void writePlaySetting(Database& database, PlayerId player, const QString& key, const QVariant& value);

} // namespace puzzlebox
