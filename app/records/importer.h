#pragma once

#include "app/players/imports.h"

namespace puzzlebox {

/// What came of an import.
struct ImportReport {
    int added = 0;
    int known = 0;             ///< Games that the player had already.
    QStringList refusals;      ///< Each names a file and says why.
    std::optional<Error> stop; ///< Why the store would take no more.
    /// Of the newest game that was added.
    const Rulebook* rules = nullptr;
    Choice level;

    QString summary() const;
};

/// Takes replays into a player's records. A worker reads each file while the one before is being stored.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(Player& player) : player_(player) {}

    /// Files, whatever they are called, and the replays in folders and the folders within them.
    void start(const QStringList& paths);
    /// What was added stays.
    void cancel();
    bool isBusy() const { return imports_.has_value(); }

signals:
    void progressed(double share);
    void finished(const puzzlebox::ImportReport& report);

private:
    void read(qsizetype index);
    void take(const StoredGame& game);

    Player& player_;
    std::optional<Imports> imports_;
    QStringList files_;
    ImportReport report_;
    qint64 newest_ = 0;
    Worker reader_{"import"};
};

} // namespace puzzlebox
