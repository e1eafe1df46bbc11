#pragma once

#include "app/players/data_folder.h"
#include "app/players/profile.h"
#include "gamecore/base/job.h"

/// Players in one file, for another computer. Each call has its own connection, so any thread may make it.
namespace puzzlebox {

inline constexpr QLatin1String backupSuffix(".puzzlebox-backup");

/// One player or, with none, everyone and the gallery's photos.
Result<> backUp(const DataFolder& folder, std::optional<PlayerId> player, const QString& path,
                const Job& job = {});

/// A player in a backup.
struct Arrival {
    Profile profile;
    int games = 0;
    std::optional<Profile> joins; ///< Who they are on this computer, if they are anyone.
    bool isNew = true;            ///< Also where they join a player who has neither a name nor a game.
};

/// What `restore` would find. It changes nothing.
Result<std::vector<Arrival>> readBackup(const DataFolder& folder, const QString& path, const Job& job = {});

struct Restored {
    int games = 0;
    bool isNews = false; ///< Whether anything at all was added.
};

/// Adds all that the store lacks, or else nothing.
Result<Restored> restore(const DataFolder& folder, const QString& path, const Job& job = {});

} // namespace puzzlebox
