#include "app/players/attempts.h"

#include "gamecore/base/text.h"

namespace puzzlebox {

std::vector<Average> readAverages(const DataFolder& folder, const GameSet& set, const Job& job) {
    const Connection own = openForReading(folder);
    std::vector<std::int64_t> attempts;
    const Result<> wasRead = own.database->read([&] {
        own.database->run("SELECT ranked, ms FROM games " + set.where() +
                              "AND origin = ? AND status <> 'playing' ORDER BY sequence",
                          set.values() << static_cast<int>(Origin::Fresh), [&](const QSqlQuery& row) {
                              if (job.cancelled())
                                  own.database->abandon(cancellation());
                              attempts.push_back(row.value(0).toBool() ? row.value(1).toLongLong()
                                                                       : notFinished);
                          });
    });
    // The window's own connection says why.
    return wasRead ? averagesOf(attempts) : std::vector<Average>();
}

} // namespace puzzlebox
