#pragma once

#include "app/players/database.h"

#include <memory>

namespace puzzlebox {

/// Why games are not being kept.
struct Trouble {
    enum class Kind : std::uint8_t { Unwritable, Damaged, Newer };

    Kind kind;
    QString message;
};

Trouble troubleWith(const QString& path, const Database& database, const Error& error);

struct OpenedStore {
    /// Never null: in trouble it is the file read-only, or failing that an empty store in memory.
    std::unique_ptr<Database> database;
    std::optional<Trouble> trouble;
};

QString storePath(const QString& dataDir);

/// Looks before it writes, so a file that it cannot understand stays as it is.
/// Opening for reading never makes a store.
OpenedStore openStore(const QString& path, bool forWriting);

/// Puts all that was written safely on the disk. It waits for the disk, so it runs on a worker.
void syncStore(const QString& path);

} // namespace puzzlebox
