#pragma once

#include "gamecore/base/worker.h"
#include "gamecore/play/session.h"

namespace puzzlebox::maze {

/// Keeps the child's maze in a saved game of its own, apart from the store and so from the records.
class KeptMaze : public QObject {
public:
    /// Writes the session's game whenever it changes, away from the window's thread.
    KeptMaze(const Session& session, QString path);
    ~KeptMaze() override;

    /// Nothing if there is no such file, or it holds no maze.
    static std::optional<Playthrough> read(const QString& path);

private:
    void write();

    const Session& session_;
    QString path_;
    std::optional<Worker> writer_{std::in_place};
    bool isBehind_ = false;
};

} // namespace puzzlebox::maze
