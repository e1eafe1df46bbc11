#pragma once

#include "app/players/data_folder.h"
#include "app/players/database.h"
#include "gamecore/files/saved_game.h"

#include <QTemporaryDir>

/// Opening the database. Each way looks before it writes, so a file that it cannot understand stays as it is.
namespace puzzlebox {

/// Why things are not being saved.
struct StoreProblem {
    enum class Kind : std::uint8_t { Unwritable, Damaged, Newer };

    Kind kind;
    QString message;
};

StoreProblem unwritable(const QString& path, const Error& cause);
StoreProblem damaged(const DataFolder& folder);
/// Whichever of the two made a statement fail.
StoreProblem problemOf(const DataFolder& folder, const Database& database, const Error& error);

struct Connection {
    std::unique_ptr<QTemporaryDir> copy; ///< Where the database was read from, if not from its folder.
    std::unique_ptr<Database> database;
    int version = 0; ///< Of the file, which is 0 where there is none to read.
    std::optional<StoreProblem> problem;
};

/// Never changes the folder, and always gives a database with today's tables: failing all else, an empty one.
Connection openForReading(const DataFolder& folder, int patienceMs = Database::usualPatienceMs);
/// Makes or migrates the store if need be. It gives either a database or a problem.
Connection openForWriting(const DataFolder& folder, Rulebooks rulebooks, int patienceMs);

/// Puts all that was written safely on the disk. It waits for the disk, so it runs on a worker.
Result<> syncToDisk(const DataFolder& folder);

} // namespace puzzlebox
