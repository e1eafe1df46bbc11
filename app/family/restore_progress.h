#pragma once

#include "app/players/data_folder.h"
#include "gamecore/base/worker.h"

#include <QProgressDialog>

namespace puzzlebox {

/// Restores a backup, and shows itself only if that takes a while.
class RestoreProgress : public QProgressDialog {
    Q_OBJECT

public:
    /// Given what to tell the player, or nothing if they cancelled.
    using Done = std::function<void(const std::optional<Result<QString>>&)>;

    void start(const DataFolder& folder, const QString& path, const Done& done);

private:
    Worker worker_{"restore"};
};

} // namespace puzzlebox
