#include "app/players/play_settings.h"

#include "app/players/connection.h"
#include "app/players/profile.h"

namespace puzzlebox {

bool isPlaySetting(const QString& key) {
    static const QStringList computers{"window", "book", "export", "view"};
    return key == "window/game" || !computers.contains(key.section('/', 0, 0));
}

QVariantMap readLastSettings(const DataFolder& folder) {
    QVariantMap values = folder.readSettings();
    const Connection own = openForReading(folder);
    Database& database = *own.database;
    std::ignore = database.read([&] { values.insert(readPlaySettings(database, readLastPlayer(database))); });
    return values;
}

QVariantMap readPlaySettings(Database& database, PlayerId player) {
    QVariantMap values;
    database.run("SELECT key, value FROM settings WHERE player_id = ?", {player},
                 [&](const QSqlQuery& row) { values[row.value(0).toString()] = row.value(1).toString(); });
    return values;
}

void writePlaySetting(Database& database, PlayerId player, const QString& key, const QVariant& value) {
    if (value.isValid())
        database.run("REPLACE INTO settings SELECT id, ?, ifnull(?, '') FROM players WHERE id = ?",
                     {key, value.toString(), player});
    else
        database.run("DELETE FROM settings WHERE player_id = ? AND key = ?", {player, key});
}

} // namespace puzzlebox
