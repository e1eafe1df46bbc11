#include "app/players/migration.h"

#include "app/players/game_rows.h"
#include "app/players/photos.h"
#include "app/players/play_settings.h"
#include "gamecore/files/read_file.h"
#include "gamecore/files/safe_write.h"

namespace puzzlebox::migration {
namespace {

const QString copyFolder = "version-1";
const QString childFile = "child.puzzlebox";
const QString journeyKey = "maze/journey";
const QString cropsKey = "slide/crops/";

/// The tables that changed, each with the query that gives version 1's rows in today's columns.
/// No two games had the same `started`, so it serves as both `uid` and `sequence`.
const std::array<std::pair<QString, QString>, 2> changedTables{
    {{"games",
      "SELECT id, ifnull(started, id) AS uid, 1 AS player_id, game, level, origin, NULL AS played_by, "
      "started AS sequence, started, clock, status, ms, steps, assisted, ranked, figures FROM main.games"},
     {"shown", "SELECT 1 AS player_id, game AS board, game_id FROM main.shown"}}};

/// Oldest first.
QFileInfoList photoFiles(const DataFolder& folder) {
    return QDir(folder.file("photos")).entryInfoList({"*.jpg"}, QDir::Files, QDir::Time | QDir::Reversed);
}

void takeSettingsAndPhotos(Database& database, const DataFolder& folder) {
    const QVariantMap settings = folder.readSettings();
    for (const auto& [key, value] : settings.asKeyValueRange())
        if (isPlaySetting(key) && key != journeyKey && !key.startsWith(cropsKey))
            writePlaySetting(database, firstPlayer, key, value);
    // One digit of stars for each level won.
    const QString digits = settings.value(journeyKey).toString();
    for (int level = 1; level <= digits.size(); ++level)
        writeJourneyStars(database, firstPlayer, level, std::clamp(digits[level - 1].digitValue(), 0, 3));
    for (const QFileInfo& file : photoFiles(folder))
        if (const auto jpeg = readFile(file.filePath()); jpeg && !jpeg->isEmpty())
            writePhoto(database, {file.baseName(), settings.value(cropsKey + file.baseName()).toRectF()},
                       *jpeg);
}

void moveIntoCopy(const DataFolder& folder, const QString& name) {
    const QString moved = folder.file(copyFolder + '/' + name);
    if (!QFile::exists(folder.file(name)) || !QFileInfo(moved).dir().mkpath("."))
        return;
    QFile::remove(moved);
    QFile::rename(folder.file(name), moved);
}

} // namespace

Result<> setCopyAside(const DataFolder& folder) {
    // A copy that is there already was left by an attempt that did not finish.
    const DataFolder copy(folder.file(copyFolder));
    for (const char* suffix : {"", "-journal", "-wal", "-shm"})
        QFile::remove(copy.databasePath() + suffix);
    Result<> done = copy.makeRoom(QFileInfo(folder.databasePath()).size());
    if (done)
        done = Database(folder.databasePath(), Database::Access::ReadOnly)
                   .configure({"VACUUM INTO ?"}, {copy.databasePath()});
    if (!done)
        QFile::remove(copy.databasePath());
    const auto settings = readFile(folder.settingsPath());
    return done && settings ? writeFile(copy.settingsPath(), *settings) : done;
}

void upgrade(Database& database, int version) {
    if (version == 1) {
        for (const auto& [table, rows] : changedTables) {
            database.run(QStringLiteral("CREATE TEMP TABLE old_%1 AS %2").arg(table, rows));
            database.run("DROP TABLE main." + table);
        }
        database.run("DROP TABLE holds");
    }
    for (const QString& statement : schemaStatements())
        database.run(statement.trimmed());
    if (version == 1)
        for (const auto& [table, rows] : changedTables) {
            database.run(QStringLiteral("INSERT INTO %1 SELECT * FROM old_%1").arg(table));
            database.run("DROP TABLE old_" + table);
        }
}

void takeLooseFiles(Database& database, const DataFolder& folder, Rulebooks rulebooks) {
    takeSettingsAndPhotos(database, folder);
    const auto bytes = readFile(folder.file(childFile));
    const auto json = bytes ? parseJsonObject(*bytes) : bytes.error();
    const auto maze = json ? readSavedGame(rulebooks, *json) : json.error();
    if (maze && !database.value("SELECT 1 FROM shown WHERE board = ?", {childBoard}).isValid())
        markShown(database, firstPlayer, childBoard, writeGame(database, firstPlayer, *maze, {}, maze->ms));
}

bool hasLooseFiles(const DataFolder& folder) {
    return QFile::exists(folder.file(childFile)) || !photoFiles(folder).isEmpty() ||
           std::ranges::any_of(folder.readSettings().keys(), isPlaySetting);
}

void putLooseFilesAway(const DataFolder& folder) {
    moveIntoCopy(folder, childFile);
    for (const QFileInfo& file : photoFiles(folder))
        moveIntoCopy(folder, "photos/" + file.fileName());
    QDir(folder.path()).rmdir("photos");
    QVariantMap taken;
    for (const QString& key : folder.readSettings().keys())
        if (isPlaySetting(key))
            taken[key] = {};
    // What cannot be put away now is taken in again, and put away, at the next launch.
    if (!taken.isEmpty())
        std::ignore = folder.writeSettings(taken);
}

Result<> viewAsToday(Database& database) {
    QStringList statements{
        "PRAGMA temp_store = MEMORY",
        ("CREATE TEMP VIEW players AS SELECT 1 AS id, 1 AS uid, '' AS name, '' AS picture, 0 AS age, "
         "0 AS place, 0 AS opened"),
        "CREATE TEMP TABLE settings (player_id, key, value, PRIMARY KEY (player_id, key))",
        "CREATE TEMP VIEW holds AS SELECT game_id, seat AS holder FROM main.holds",
        "CREATE TEMP TABLE journey (player_id, level, stars, PRIMARY KEY (player_id, level))",
        "CREATE TEMP TABLE stickers (player_id, uid, art, page, x, y, turn)",
        "CREATE TEMP TABLE summaries (game_id)",
        "CREATE TEMP TABLE parts (game_id, part, ms, times, mistakes)",
        "CREATE TEMP TABLE drills (game_id, number, puzzle, streak, due)",
        "CREATE TEMP TABLE drafts (player_id, game, is_open, draft, picture, earlier)",
        "CREATE TEMP TABLE photos (id INTEGER PRIMARY KEY, name UNIQUE, crop, jpeg)"};
    for (const auto& [table, rows] : changedTables)
        statements << QStringLiteral("CREATE TEMP VIEW %1 AS %2").arg(table, rows);
    return database.configure(statements);
}

Result<> viewLooseFiles(Database& database, const DataFolder& folder) {
    return database.read([&] { takeSettingsAndPhotos(database, folder); });
}

} // namespace puzzlebox::migration
