#include "app/players/schema.h"

#include "gamecore/base/text.h"

#include <QDir>

namespace puzzlebox {
namespace {

constexpr int schemaVersion = 1;

// docs/files.md explains the columns. What changes with every move is in `games`, and what is large is not.
const QStringList schema{
    R"(CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, level TEXT NOT NULL, origin INTEGER NOT NULL,
        started INTEGER, clock INTEGER NOT NULL DEFAULT 0, status TEXT NOT NULL DEFAULT 'playing',
        ms INTEGER NOT NULL DEFAULT 0, steps INTEGER NOT NULL DEFAULT 0, assisted INTEGER NOT NULL DEFAULT 0,
        ranked INTEGER NOT NULL DEFAULT 0, figures TEXT))",
    R"(CREATE TABLE puzzles (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, recipe TEXT NOT NULL, puzzle TEXT NOT NULL,
        attachment BLOB))",
    "CREATE TABLE attachments (hash BLOB PRIMARY KEY, field TEXT NOT NULL, value TEXT NOT NULL)",
    "CREATE INDEX by_attachment ON puzzles (attachment) WHERE attachment IS NOT NULL",
    R"(CREATE TRIGGER drop_attachment AFTER DELETE ON puzzles WHEN old.attachment IS NOT NULL BEGIN
        DELETE FROM attachments WHERE hash = old.attachment
            AND NOT EXISTS (SELECT 1 FROM puzzles WHERE attachment = old.attachment); END)",
    R"(CREATE TABLE events (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, ms INTEGER NOT NULL,
        kind INTEGER NOT NULL, action INTEGER NOT NULL, a INTEGER NOT NULL, b INTEGER NOT NULL,
        PRIMARY KEY (game_id, number)) WITHOUT ROWID)",
    "CREATE TABLE shown (game TEXT PRIMARY KEY, game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE)",
    R"(CREATE TABLE holds (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL))",
    "CREATE INDEX by_start ON games (started)",
    "CREATE INDEX by_level ON games (game, level, started, status, ranked) WHERE started IS NOT NULL",
    "CREATE INDEX by_time ON games (game, level, ms) WHERE ranked",
    "CREATE INDEX by_steps ON games (game, level, steps) WHERE ranked",
};

Failure prepareForWriting(Database& database) {
    // A commit reaches the system at once, which outlives any kill. Waiting for the disk is left to
    // syncStore.
    if (auto failure = database.configure(
            {"PRAGMA journal_mode = WAL", "PRAGMA synchronous = NORMAL", "PRAGMA wal_autocheckpoint = 0",
             "PRAGMA journal_size_limit = 4194304", "PRAGMA foreign_keys = ON"}))
        return failure;
    return database.write([&] {
        if (database.value("PRAGMA user_version").toInt() != 0)
            return;
        for (const QString& statement : schema)
            database.run(statement);
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(schemaVersion));
    });
}

OpenedStore inMemory(std::optional<Trouble> trouble) {
    auto database = std::make_unique<Database>(QString(), Database::Access::Memory);
    prepareForWriting(*database);
    return {std::move(database), std::move(trouble)};
}

Trouble damaged(const QString& path) {
    return {
        Trouble::Kind::Damaged,
        Text::tr("Games and records are not being saved, because “%1” is damaged. It has been left as it is.")
            .arg(path)};
}

/// No database where the file holds no store yet.
OpenedStore inspect(const QString& path, Database::Access access) {
    // SQLite would take an empty file for a new store, and delete the log beside it.
    if (QFileInfo(path).size() == 0)
        return {nullptr, QFileInfo(path + "-wal").size() > 0 ? std::optional(damaged(path)) : std::nullopt};
    auto database = std::make_unique<Database>(path, access);
    int version = 0;
    int tables = 0;
    const Failure failure = database->read([&] {
        version = database->value("PRAGMA user_version").toInt();
        tables = database->value("SELECT count(*) FROM sqlite_master").toInt();
    });
    if (failure)
        return {nullptr, troubleWith(path, *database, *failure)};
    if (version > schemaVersion)
        return {nullptr,
                Trouble{Trouble::Kind::Newer,
                        Text::tr("Games and records are not being saved, because “%1” belongs to a newer "
                                 "Puzzlebox. It has been left as it is; update Puzzlebox to use it.")
                            .arg(path)}};
    if (version < 1)
        return {nullptr, tables > 0 ? std::optional(damaged(path)) : std::nullopt};
    return {std::move(database), {}};
}

} // namespace

Trouble troubleWith(const QString& path, const Database& database, const Error& error) {
    if (database.isDamaged())
        return damaged(path);
    return {Trouble::Kind::Unwritable,
            Text::tr("Games and records are not being saved, because “%1” cannot be written (%2). "
                     "Check that the disk has room and that the folder is not read-only.")
                .arg(path, error.message)};
}

QString storePath(const QString& dataDir) {
    return QDir(dataDir).absoluteFilePath("puzzlebox.sqlite");
}

OpenedStore openStore(const QString& path, bool forWriting) {
    OpenedStore found = inspect(path, Database::Access::ReadOnly);
    if (found.trouble && found.trouble->kind == Trouble::Kind::Unwritable)
        found = inspect(path, Database::Access::Frozen);
    if (found.trouble || !forWriting)
        return found.database ? std::move(found) : inMemory(found.trouble);

    QFileInfo(path).dir().mkpath(".");
    auto database = std::make_unique<Database>(path, Database::Access::ReadWrite);
    const Failure failure = prepareForWriting(*database);
    if (!failure)
        return {std::move(database), {}};
    found.trouble = troubleWith(path, *database, *failure);
    return found.database ? std::move(found) : inMemory(found.trouble);
}

void syncStore(const QString& path) {
    // The first write after a checkpoint starts the log afresh, which waits for the disk too. So it is made
    // here.
    Database(path, Database::Access::ReadWrite)
        .configure({"PRAGMA synchronous = NORMAL", "PRAGMA wal_checkpoint(PASSIVE)",
                    "PRAGMA application_id = 0x505A4258"});
}

} // namespace puzzlebox
