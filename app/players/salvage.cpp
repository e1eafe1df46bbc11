#include "app/players/salvage.h"

#include "app/players/connection.h"
#include "app/players/game_rows.h"
#include "app/players/migration.h"
#include "app/players/profile.h"
#include "app/players/tables.h"
#include "app/players/window_lock.h"
#include "gamecore/base/text.h"

#include <QDateTime>
#include <QSqlRecord>

namespace puzzlebox {
namespace {

QString salvagedPath(const DataFolder& folder) {
    return folder.databasePath() + ".salvaged";
}

/// Each read is a transaction of its own, so that a bad page costs only the rows that lie on it.
class Salvager {
public:
    Salvager(Database& from, Database& to) : from_(from), to_(to) {}

    /// Gives how many rows could be read.
    int copy(const QString& table, const QString& condition = "1", const QVariantList& values = {}) {
        int count = 0;
        std::ignore = from_.read([&] {
            from_.run("SELECT * FROM " + table + " WHERE " + condition, values, [&](const QSqlQuery& row) {
                QVariantList columns;
                for (int column = 0, all = row.record().count(); column < all; ++column)
                    columns << row.value(column);
                const QString places = QStringList(columns.size(), "?").join(',');
                to_.run("INSERT OR IGNORE INTO " + table + " VALUES (" + places + ')', columns);
                ++count;
            });
        });
        return count;
    }

    /// The highest value that any of the queries can still find.
    qint64 highest(const QStringList& queries) {
        qint64 most = 0;
        for (const QString& query : queries)
            std::ignore = from_.read([&] { most = std::max(most, from_.value(query).toLongLong()); });
        return most;
    }

    /// A game whose own row is lost is made anew from its moves. Its date is the damaged file's.
    void rebuild(qint64 row, Rulebooks rulebooks, qint64 date) {
        std::ignore = from_.read([&] {
            const auto game = readMoves(from_, rulebooks, row);
            if (!game || !game->history.hasStarted())
                return;
            const bool hasEnded = game->history.score(game->ms).status != Status::Playing;
            const GameEntry entry{.started = date,
                                  .figures = hasEnded ? game->rules->measure(game->history) : QJsonObject()};
            writeGame(to_, firstPlayer, *game, entry, game->ms);
        });
    }

private:
    Database& from_;
    Database& to_;
};

void copyWhatCanBeRead(Salvager& salvager, Rulebooks rulebooks, qint64 date, const Job& job) {
    const qint64 games = salvager.highest(
        {"SELECT max(id) FROM games", "SELECT max(game_id) FROM puzzles", "SELECT max(game_id) FROM events"});
    std::vector<qint64> missing;
    for (qint64 row = 1; row <= games && !job.cancelled(); ++row) {
        job.report(static_cast<double>(row) / static_cast<double>(games));
        if (salvager.copy("games", "id = ?", {row}) == 0) {
            missing.push_back(row);
            continue;
        }
        for (const QString& table : tables::ofGame)
            salvager.copy(table, "game_id = ?", {row});
        salvager.copy("attachments", "hash = (SELECT attachment FROM puzzles WHERE game_id = ?)", {row});
        salvager.copy("shown", "game_id = ?", {row});
    }
    for (const qint64 row : missing)
        if (!job.cancelled())
            salvager.rebuild(row, rulebooks, date);
    salvager.copy("players");
    for (const QString& table : tables::ofPlayer)
        salvager.copy(table);
    for (qint64 photo = 1, last = salvager.highest({"SELECT max(id) FROM photos"});
         photo <= last && !job.cancelled(); ++photo)
        salvager.copy("photos", "id = ?", {photo});
}

/// Games outlive their player's row, and a store is never without a player.
void standInForLostPlayers(Database& database) {
    QList<PlayerId> lost;
    database.run(
        "SELECT player_id FROM games UNION SELECT player_id FROM journey EXCEPT SELECT id FROM players", {},
        [&](const QSqlQuery& row) { lost << row.value(0).toLongLong(); });
    for (const PlayerId id : lost)
        if (const std::vector<Profile> players = readProfiles(database); id != firstPlayer)
            writeProfile(database, {id, freeName(players, {}), freePicture(players), 0, id});
    if (lost.contains(firstPlayer) || readProfiles(database).empty())
        database.run("INSERT INTO players (id) VALUES (?)", {firstPlayer});
}

} // namespace

Result<> salvage(const DataFolder& folder, Rulebooks rulebooks, const Job& job) {
    for (const char* suffix : {"", "-journal"})
        QFile::remove(salvagedPath(folder) + suffix);
    const Connection old = openForReading(folder);
    Database fresh(salvagedPath(folder), Database::Access::Create);
    Salvager salvager(*old.database, fresh);
    const Result<> done = fresh.write([&] {
        migration::upgrade(fresh, 0);
        fresh.run("DELETE FROM players");
        copyWhatCanBeRead(salvager, rulebooks,
                          QFileInfo(folder.databasePath()).lastModified().toMSecsSinceEpoch(), job);
        standInForLostPlayers(fresh);
        if (job.cancelled())
            fresh.abandon(cancellation());
    });
    return done ? done : Error{unwritable(salvagedPath(folder), done.error()).message};
}

Result<> useSalvaged(const DataFolder& folder) {
    const QString path = folder.databasePath();
    const QString kept = path + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss");
    bool moved = true;
    for (const char* suffix : {"", "-wal", "-shm"})
        moved = moved && (!QFile::exists(path + suffix) || QFile::rename(path + suffix, kept + suffix));
    if (!moved || !QFile::rename(salvagedPath(folder), path))
        return Error{StoreText::tr("“%1” could not be renamed. Close any other Puzzlebox window, and check "
                                   "that its folder is not read-only.")
                         .arg(path)};
    WindowLock::removeAll(folder);
    return {};
}

} // namespace puzzlebox
