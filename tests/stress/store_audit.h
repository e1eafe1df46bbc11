#pragma once

#include "app/players/event_rows.h"
#include "app/players/schema.h"
#include "gamecore/play/session.h"

#include <map>

namespace puzzlebox::testing {

/// Reads the store through a connection of its own. Each function gives what is wrong, or nothing.
class StoreAudit {
public:
    explicit StoreAudit(const QString& dataDir) : database_(storePath(dataDir), Database::Access::ReadOnly) {}

    /// Only the pointer's path may wait to be written.
    QString compare(const Session& session, qint64 id) {
        History stored = session.history().replayed(0);
        Failure unplayable;
        const Failure unread = database_.read([&] { unplayable = readEvents(database_, id, stored); });
        if (unread || unplayable)
            return (unread ? unread : unplayable)->message;
        const std::vector<Event>& events = session.history().events();
        const auto [extra, unwritten] = std::ranges::mismatch(stored.events(), events);
        const auto isPointer = [](const Event& event) { return event.kind == Event::Kind::Pointer; };
        if (extra != stored.events().end() || !std::all_of(unwritten, events.end(), isPointer))
            return "The store's log is not the session's.";
        return {};
    }

    /// Since the last call exactly `count` wins must have been listed, and no earlier one may have changed.
    QString expectNewWins(int count) {
        const size_t before = wins_.size();
        bool changed = false;
        const Failure unread = database_.read([&] {
            database_.run("SELECT id, ms, steps, ranked FROM games WHERE status = 'won' AND started", {},
                          [&](const QSqlQuery& row) {
                              const QVariantList result{row.value(1), row.value(2), row.value(3)};
                              const auto known = wins_.emplace(row.value(0).toLongLong(), result).first;
                              changed = changed || known->second != result;
                          });
        });
        if (unread || changed)
            return unread ? unread->message : "A recorded win has changed.";
        const auto added = static_cast<int>(wins_.size() - before);
        return added == count ? "" : QStringLiteral("%1 wins were recorded for %2.").arg(added).arg(count);
    }

    QString checkIntegrity() {
        QVariant verdict;
        QVariant orphan;
        database_.read([&] {
            verdict = database_.value("PRAGMA integrity_check");
            orphan = database_.value("PRAGMA foreign_key_check");
        });
        return verdict == "ok" && !orphan.isValid() ? "" : "The store is damaged.";
    }

private:
    Database database_;
    std::map<qint64, QVariantList> wins_;
};

} // namespace puzzlebox::testing
