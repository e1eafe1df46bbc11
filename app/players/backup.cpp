#include "app/players/backup.h"

#include "app/players/connection.h"
#include "app/players/game_rows.h"
#include "app/players/migration.h"
#include "app/players/transfer.h"
#include "gamecore/base/text.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"

#include <QCryptographicHash>
#include <QtEndian>

// A backup is a database with the store's tables and its own `application_id`. The SHA-256 of it follows its
// last page, where SQLite does not look, since SQLite would not notice a changed byte inside a value.
namespace puzzlebox {
namespace {

constexpr quint32 backupMark = 0x505A424B;
constexpr qint64 checksumBytes = 32;

/// Of the next `bytes` of the file, which also go to `copy` if there is one.
QByteArray checksumOf(QFile& file, qint64 bytes, const Job& job, QIODevice* copy = nullptr) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    while (bytes > 0 && !job.cancelled()) {
        const QByteArray part = file.read(std::min<qint64>(bytes, 1 << 20));
        if (part.isEmpty())
            break;
        hash.addData(part);
        if (copy != nullptr)
            copy->write(part);
        bytes -= part.size();
    }
    return bytes > 0 ? QByteArray() : hash.result();
}

Error damagedBackup(const QString& path) {
    return {
        StoreText::tr(
            "“%1” is damaged or incomplete, so nothing was restored. Copy it again, or make a new backup.")
            .arg(QFileInfo(path).fileName())};
}

Result<> checkBackup(const QString& path, const Job& job) {
    constexpr int headerBytes = 100;
    constexpr int versionAt = 60;
    constexpr int markAt = 68;
    const QFileInfo info(path);
    QFile file(path);
    if ((info.isFile() || !info.exists()) && !file.open(QIODevice::ReadOnly))
        return Error{
            StoreText::tr("“%1” could not be read: %2.").arg(info.fileName(), asCause(file.errorString()))};
    const QByteArray header = file.isOpen() ? file.peek(headerBytes) : QByteArray();
    if (header.size() < headerBytes || !header.startsWith("SQLite format 3") ||
        qFromBigEndian<quint32>(header.constData() + markAt) != backupMark)
        return Error{StoreText::tr("“%1” is not a Puzzlebox backup.").arg(info.fileName())};
    if (qFromBigEndian<quint32>(header.constData() + versionAt) > schemaVersion)
        return Error{StoreText::tr("“%1” was made by a newer Puzzlebox. Update Puzzlebox to restore it.")
                         .arg(info.fileName())};
    const QByteArray checksum = checksumOf(file, file.size() - checksumBytes, job);
    return !checksum.isEmpty() && checksum == file.read(checksumBytes) ? Result<>() : damagedBackup(path);
}

/// Takes the first who fits: the same player, one who has any of the same games, one of the same name, and
/// last an only player who has neither a name nor a game.
void findWhomTheyJoin(Database& database, std::vector<Arrival>& arrivals) {
    std::vector<Profile> free = readProfiles(database);
    const bool isUnused = free.size() == 1 && free[0].name.isEmpty() && !hasPlayed(database, free[0].id);
    using Fit = std::function<bool(const Profile& there, const Profile& here)>;
    const std::array<Fit, 4> fits{
        [](const Profile& there, const Profile& here) { return there.uid == here.uid; },
        [&](const Profile& there, const Profile& here) {
            return database
                .value("SELECT 1 FROM other.games AS theirs CROSS JOIN main.games AS own USING (uid) "
                       "WHERE theirs.player_id = ? AND own.player_id = ? LIMIT 1",
                       {there.id, here.id})
                .isValid();
        },
        [](const Profile& there, const Profile& here) {
            return findNamed({here}, there.title()).has_value();
        },
        [=](const Profile&, const Profile&) { return isUnused; }};
    for (const Fit& fit : fits)
        for (Arrival& arrival : arrivals) {
            const auto found = arrival.joins
                                   ? free.end()
                                   : std::ranges::find_if(free, std::bind_front(fit, arrival.profile));
            if (found != free.end()) {
                arrival.joins = *found;
                arrival.isNew = found->name.isEmpty() && !hasPlayed(database, found->id);
                free.erase(found);
            }
        }
}

Result<std::vector<Arrival>> openBackup(Database& database, const DataFolder& folder, const QString& path,
                                        const Job& job) {
    if (const Result<> isWhole = checkBackup(path, job); !isWhole)
        return isWhole.error();
    if (const Result<> opened = database.configure(
            {"PRAGMA foreign_keys = ON", "PRAGMA trusted_schema = OFF", "SELECT 1 FROM players"});
        !opened)
        return Error{problemOf(folder, database, opened.error()).message};
    std::vector<Arrival> arrivals;
    Result<> done = database.attach(path, Database::Access::Frozen);
    if (done)
        done = database.read([&] {
            // A view in a table's place could run for ever.
            if (database.value("SELECT 1 FROM other.sqlite_master WHERE type = 'view'").isValid())
                return;
            for (Profile& profile : readProfiles(database, "other.players")) {
                profile.name = keptName(profile.name.left(2 * longestPlayerName));
                const QVariant games = database.value(
                    "SELECT count(*) FROM other.games WHERE player_id = ? AND sequence IS NOT NULL",
                    {profile.id});
                arrivals.push_back({profile, games.toInt()});
            }
            findWhomTheyJoin(database, arrivals);
        });
    return done && !arrivals.empty() ? Result<std::vector<Arrival>>(arrivals) : damagedBackup(path);
}

/// Gives their id in the store.
PlayerId admit(Database& database, const Arrival& arrival) {
    const std::vector<Profile> players = readProfiles(database);
    Profile profile = arrival.profile;
    if (!arrival.isNew)
        return arrival.joins->id;
    if (arrival.joins) {
        database.run("UPDATE players SET uid = ?, name = ifnull(?, ''), picture = ?, age = ? WHERE id = ? "
                     "AND uid <> ?",
                     {profile.uid, profile.name.isEmpty() ? QString() : freeName(players, profile.name),
                      profile.picture, profile.age, arrival.joins->id, profile.uid});
        return arrival.joins->id;
    }
    profile.id = newGameId();
    profile.name = freeName(players, profile.name);
    writeProfile(database, profile);
    return profile.id;
}

Result<> copyPlayers(const DataFolder& folder, std::optional<PlayerId> player, const QString& path,
                     const Job& job) {
    Database database(path, Database::Access::Create);
    Result<> done = database.configure({"PRAGMA journal_mode = MEMORY", "PRAGMA synchronous = OFF",
                                        "PRAGMA application_id = " + QString::number(backupMark)});
    if (done)
        done = database.write([&] { migration::upgrade(database, 0); });
    if (done)
        done = database.attach(folder.databasePath(), Database::Access::ReadOnly);
    if (!done)
        return done;
    return database.write([&] {
        database.run("DELETE FROM main.players");
        std::map<PlayerId, PlayerId> chosen;
        for (const Profile& profile : readProfiles(database, "other.players"))
            if (profile.id == player.value_or(profile.id)) {
                writeProfile(database, profile);
                chosen[profile.id] = profile.id;
            }
        if (chosen.empty())
            database.abandon({StoreText::tr("that player has been removed")});
        transferPlayers(database, chosen, job);
        if (!player)
            transferPhotos(database);
    });
}

} // namespace

Result<> backUp(const DataFolder& folder, std::optional<PlayerId> player, const QString& path,
                const Job& job) {
    const QFileInfo target(path);
    const auto failure = [&](const QString& cause) {
        return Error{StoreText::tr("The backup “%1” could not be made: %2.").arg(target.fileName(), cause)};
    };
    if (target == QFileInfo(folder.databasePath()))
        return failure(StoreText::tr("that is where the games are kept"));
    // Beside the backup, since the system's own folder may be small.
    const QTemporaryDir scratch(target.dir().filePath(".puzzlebox-XXXXXX"));
    if (!scratch.isValid())
        return failure(StoreText::tr("the folder cannot be written"));
    QFile copy(scratch.filePath("players"));
    if (const Result<> copied = copyPlayers(folder, player, copy.fileName(), job); !copied)
        return failure(copied.error().message);
    return streamFile(path, [&](QIODevice& out) -> Result<> {
        const QByteArray checksum =
            copy.open(QIODevice::ReadOnly) ? checksumOf(copy, copy.size(), job, &out) : QByteArray();
        out.write(checksum);
        return checksum.isEmpty() ? failure(asCause(copy.errorString())) : Result<>();
    });
}

Result<std::vector<Arrival>> readBackup(const DataFolder& folder, const QString& path, const Job& job) {
    Database database(folder.databasePath(), Database::Access::ReadOnly);
    return openBackup(database, folder, path, job);
}

Result<Restored> restore(const DataFolder& folder, const QString& path, const Job& job) {
    Database database(folder.databasePath(), Database::Access::ReadWrite);
    const auto arrivals = openBackup(database, folder, path, job);
    if (!arrivals)
        return arrivals.error();
    Restored restored;
    const Result<> done = database.write([&] {
        std::map<PlayerId, PlayerId> players;
        for (const Arrival& arrival : *arrivals)
            players[arrival.profile.id] = admit(database, arrival);
        restored.games = transferPlayers(database, players, job);
        transferPhotos(database);
        restored.isNews = database.value("SELECT total_changes()").toBool();
    });
    if (!done)
        return Error{StoreText::tr("Nothing was restored from “%1”: %2.")
                         .arg(QFileInfo(path).fileName(), done.error().message)};
    return restored;
}

} // namespace puzzlebox
