#include "app/players/connection.h"

#include "app/players/migration.h"
#include "app/players/schema.h"
#include "app/players/window_lock.h"
#include "gamecore/base/text.h"

namespace puzzlebox {
namespace {

// The check reads every page, at every launch. In a larger store, damage is found when it is met.
constexpr qint64 largestCheckedBytes = 4 << 20;
// Without it macOS stops at the drive's own cache. Other systems ignore it.
constexpr const char* syncPastCache = "PRAGMA fullfsync = ON";

StoreProblem newer(const DataFolder& folder) {
    return {StoreProblem::Kind::Newer,
            StoreText::tr("Games and records are not being saved, because “%1” belongs to a newer "
                          "Puzzlebox. It has been left as it is; update Puzzlebox to use it.")
                .arg(folder.databasePath())};
}

bool hasLog(const DataFolder& folder) {
    return QFileInfo(folder.databasePath() + "-wal").size() > 0;
}

/// Opens `path`, which is the folder's database or a copy of it, and finds its version.
Connection inspect(const DataFolder& folder, const QString& path, Database::Access access, int patienceMs) {
    // SQLite would take an empty file for a new store, and delete the log beside it.
    if (QFileInfo(path).size() == 0)
        return {.problem = hasLog(folder) ? std::optional(damaged(folder)) : std::nullopt};
    Connection found{.database = std::make_unique<Database>(path, access, patienceMs)};
    Database& database = *found.database;
    int tables = 0;
    const Result<> wasRead = database.read([&] {
        found.version = database.value("PRAGMA user_version").toInt();
        tables = database.value("SELECT count(*) FROM sqlite_master").toInt();
    });
    if (!wasRead)
        found.problem = problemOf(folder, database, wasRead.error());
    else if (found.version > schemaVersion)
        found.problem = newer(folder);
    else if (found.version < 1 && tables > 0)
        found.problem = damaged(folder);
    if (found.problem)
        found.version = 0;
    return found;
}

/// SQLite reads its log through a side file, which it cannot make in a folder that is read-only or full.
Connection inspectWithoutSideFiles(const DataFolder& folder) {
    if (!hasLog(folder))
        return inspect(folder, folder.databasePath(), Database::Access::Frozen, 0);
    auto copy = std::make_unique<QTemporaryDir>();
    const QString path = DataFolder(copy->path()).databasePath();
    for (const char* suffix : {"", "-wal"})
        if (QFile file(folder.databasePath() + suffix); !copy->isValid() || !file.copy(path + suffix))
            return {.problem = unwritable(folder.databasePath(),
                                          {StoreText::tr("its latest games cannot be read from there")})};
    Connection found = inspect(folder, path, Database::Access::ReadOnly, 0);
    found.copy = std::move(copy);
    return found;
}

/// SQLite refuses the whole of a file that is cut short, unless it is told to be lenient.
int versionOfDamaged(Database& database) {
    int version = 0;
    if (database.configure({"PRAGMA writable_schema = ON"}))
        std::ignore = database.read([&] { version = database.value("PRAGMA user_version").toInt(); });
    return version >= 1 && version <= schemaVersion ? version : 0;
}

/// Damage must be found before the first write, or the file would not be left as it is.
std::optional<StoreProblem> reasonNotToWrite(const DataFolder& folder, int patienceMs) {
    const Connection found = inspect(folder, folder.databasePath(), Database::Access::ReadOnly, patienceMs);
    // What only a writer can mend, such as a journal that a kill left, is no reason.
    if (found.problem &&
        (found.problem->kind != StoreProblem::Kind::Unwritable || found.database->wasLockedOut()))
        return found.problem;
    if (found.version == 1 && WindowLock::isAnyOpen(folder))
        return unwritable(folder.databasePath(), {StoreText::tr("an older Puzzlebox has it open")});
    const qint64 bytes = QFileInfo(folder.databasePath()).size();
    if (const auto room = folder.makeRoom(found.version == 1 ? bytes : 0); !room)
        return unwritable(folder.databasePath(), room.error());
    if (found.version == 0 || (found.version == schemaVersion && bytes > largestCheckedBytes))
        return std::nullopt;
    QVariant verdict;
    const Result<> wasRead =
        found.database->read([&] { verdict = found.database->value("PRAGMA quick_check(1)"); });
    if (!wasRead)
        return problemOf(folder, *found.database, wasRead.error());
    return verdict == "ok" ? std::nullopt : std::optional(damaged(folder));
}

/// The version is read again here, where no other window can be changing it.
void bringUpToDate(Database& database, const DataFolder& folder) {
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > schemaVersion)
        return database.abandon({newer(folder).message});
    if (version == 0)
        WindowLock::removeAll(folder);
    if (const Result<> copied = version == 1 ? migration::setCopyAside(folder) : Result<>(); !copied)
        return database.abandon(copied.error());
    if (version < schemaVersion)
        migration::upgrade(database, version);
}

} // namespace

StoreProblem unwritable(const QString& path, const Error& cause) {
    return {StoreProblem::Kind::Unwritable,
            StoreText::tr("Games and records are not being saved, because “%1” cannot be written (%2). "
                          "Check that the disk has room and that the folder is not read-only.")
                .arg(path, cause.message)};
}

StoreProblem damaged(const DataFolder& folder) {
    return {StoreProblem::Kind::Damaged,
            StoreText::tr(
                "Games and records are not being saved, because “%1” is damaged. It has been left as it is.")
                .arg(folder.databasePath())};
}

StoreProblem problemOf(const DataFolder& folder, const Database& database, const Error& error) {
    return database.isDamaged() ? damaged(folder) : unwritable(folder.databasePath(), error);
}

Connection openForReading(const DataFolder& folder, int patienceMs) {
    Connection found = inspect(folder, folder.databasePath(), Database::Access::ReadOnly, patienceMs);
    if (found.problem && found.problem->kind == StoreProblem::Kind::Unwritable &&
        !found.database->wasLockedOut())
        found = inspectWithoutSideFiles(folder);
    if (found.database != nullptr && found.database->isDamaged())
        found.version = versionOfDamaged(*found.database);
    if (found.version == 0)
        found.database = std::make_unique<Database>(QString(), Database::Access::Memory);
    Database& database = *found.database;
    const Result<> ready = found.version == 0   ? database.write([&] { migration::upgrade(database, 0); })
                           : found.version == 1 ? migration::viewAsToday(database)
                                                : Result<>();
    if (!ready && !found.problem)
        found.problem = problemOf(folder, database, ready.error());
    return found;
}

Connection openForWriting(const DataFolder& folder, Rulebooks rulebooks, int patienceMs) {
    if (auto problem = reasonNotToWrite(folder, patienceMs))
        return {.problem = std::move(problem)};
    auto database = std::make_unique<Database>(folder.databasePath(), Database::Access::Create, patienceMs);
    // Two windows may make the store together. SQLite does not wait its turn to begin a log, but does to
    // write.
    if (!database->configure({syncPastCache, "PRAGMA journal_mode = WAL"}) && database->wasLockedOut())
        std::ignore = database->write([] {});
    // A commit reaches the system at once, which outlives any kill. Waiting for the disk is left to
    // syncToDisk, but for the commit after which loose files are put away.
    const bool takesFiles = migration::hasLooseFiles(folder);
    Result<> done =
        database->configure({syncPastCache, "PRAGMA journal_mode = WAL", "PRAGMA wal_autocheckpoint = 0",
                             "PRAGMA journal_size_limit = 4194304", "PRAGMA temp_store = MEMORY",
                             takesFiles ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL"});
    if (done)
        done = database->write([&] {
            bringUpToDate(*database, folder);
            if (takesFiles)
                migration::takeLooseFiles(*database, folder, rulebooks);
        });
    if (done)
        done = database->configure({"PRAGMA synchronous = NORMAL", "PRAGMA foreign_keys = ON"});
    if (!done)
        return {.problem = problemOf(folder, *database, done.error())};
    if (takesFiles)
        migration::putLooseFilesAway(folder);
    return {.database = std::move(database), .version = schemaVersion};
}

Result<> syncToDisk(const DataFolder& folder) {
    // A checkpoint does nothing while another program reads, but a full commit syncs the whole log even then.
    // It is also the first write after the checkpoint, which starts the log afresh and so waits for the disk.
    return Database(folder.databasePath(), Database::Access::ReadWrite)
        .configure({syncPastCache, "PRAGMA synchronous = FULL", "PRAGMA wal_checkpoint(PASSIVE)",
                    "PRAGMA application_id = 0x505A4258"});
}

} // namespace puzzlebox
