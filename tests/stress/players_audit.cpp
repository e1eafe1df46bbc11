#include "tests/stress/players_audit.h"

#include "app/players/play_settings.h"
#include "app/players/tables.h"
#include "app/records/games_model.h"
#include "tests/stress/whereabouts.h"

#include <QSqlRecord>

namespace puzzlebox::testing {

PlayersAudit::PlayersAudit(const QString& dataDir)
    : database_(DataFolder(dataDir).databasePath(), Database::Access::ReadOnly) {}

QString PlayersAudit::look(Application& application, bool anyoneMayGain) {
    QString fault;
    const PlayerId played = std::exchange(playing_, application.player().id());
    const Result<> wasRead = database_.read([&] {
        auto before = std::exchange(belongings_, belongings());
        for (const auto& [player, now] : belongings_)
            if (player != played && !anyoneMayGain && now != before[player])
                fault = "What a player has was changed while another played.";
        fault += checkLinks() + checkScreen(application);
        tally(!anyoneMayGain);
    });
    counts_["changes of player"] += played != 0 && played != playing_ ? 1 : 0;
    return wasRead ? fault : wasRead.error().message;
}

// It leaves out what a window writes merely by opening: the game on show, and a board that is untouched.
std::map<PlayerId, QVariantList> PlayersAudit::belongings() {
    QStringList queries{"SELECT player_id, uid, steps FROM games WHERE sequence ORDER BY id",
                        "SELECT player_id, uid, number, due FROM drills JOIN games ON id = game_id"};
    for (const QString& table : tables::ofPlayer)
        queries << "SELECT * FROM " + table + (table == "settings" ? " WHERE key <> 'window/game'" : "");
    std::map<PlayerId, QVariantList> all;
    for (const Profile& player : readProfiles(database_))
        all[player.id] = {};
    for (const QString& query : queries)
        database_.run(query, {}, [&](const QSqlQuery& row) {
            for (int column = 1, columns = row.record().count(); column < columns; ++column)
                all[row.value(0).toLongLong()] << row.value(column);
        });
    return all;
}

QString PlayersAudit::checkLinks() {
    // A restore may copy a game under a new id, but no two games that were played here began together.
    return database_
        .value("SELECT 'A board has another player''s game.' FROM shown JOIN games ON id = game_id "
               "WHERE shown.player_id <> games.player_id UNION ALL "
               "SELECT 'A sticker came of another player''s game.' FROM stickers JOIN games USING (uid) "
               "WHERE stickers.player_id <> games.player_id UNION ALL "
               "SELECT 'Two players have the same game.' FROM games WHERE started AND origin <> ? "
               "GROUP BY started HAVING count(DISTINCT player_id) > 1",
               {static_cast<int>(Origin::Imported)})
        .toString();
}

QString PlayersAudit::checkScreen(Application& application) {
    std::vector<GameId> games;
    for (BoardView* board : ownWindow(application).findChildren<BoardView*>())
        if (const auto game = storedGameOn(*board))
            games.push_back(*game);
    for (const GamesModel* list : ownWindow(application).findChildren<GamesModel*>())
        for (int row = 0; row < list->rowCount(); ++row)
            games.push_back(list->gameAt(row).id);
    for (const GameId game : games)
        if (database_.value("SELECT player_id <> ? FROM games WHERE uid = ?", {playing_, game}).toBool())
            return "The window shows another player's game.";
    QVariantMap inUse;
    for (const auto& [key, value] : application.preferences().values().asKeyValueRange())
        if (isPlaySetting(key))
            inUse[key] = value.toString();
    return inUse == readPlaySettings(database_, playing_) ? "" : "The settings in use are not the player's.";
}

void PlayersAudit::tally(bool counts) {
    static const std::map<QString, QString> queries{
        {"players added", "SELECT count(*) FROM players"},
        {"players removed", "SELECT -count(*) FROM players"},
        {"stickers earned", "SELECT count(*) FROM stickers"},
        {"stickers placed", "SELECT count(page) FROM stickers"},
        {"drills answered", "SELECT count(*) FROM drills WHERE due IS NOT 0"},
        {"replays imported", QStringLiteral("SELECT count(*) FROM games WHERE origin = %1")
                                 .arg(static_cast<int>(Origin::Imported))}};
    for (const auto& [what, query] : queries) {
        const int level = database_.value(query).toInt();
        const int rise = level - std::exchange(levels_[what], level);
        counts_[what] += counts ? std::max(0, rise) : 0;
    }
}

} // namespace puzzlebox::testing
