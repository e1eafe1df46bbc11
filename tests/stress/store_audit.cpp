#include "tests/stress/store_audit.h"

#include "app/players/data_folder.h"
#include "tests/support/core/sample_games.h"

namespace puzzlebox::testing {

StoreAudit::StoreAudit(const QString& dataDir)
    : database_(DataFolder(dataDir).databasePath(), Database::Access::ReadOnly) {}

QString StoreAudit::compare(const Session& session, GameId id) {
    Result<StoredGame> stored = Error();
    const Result<> wasRead = database_.read([&] { stored = readGame(database_, allRules(), id); });
    if (!wasRead || !stored)
        return problemOf(wasRead) + problemOf(stored);
    const std::vector<Event>& written = stored->playthrough.history.events();
    const std::vector<Event>& events = session.history().events();
    const auto [extra, unwritten] = std::ranges::mismatch(written, events);
    const auto isPointer = [](const Event& event) { return event.kind == Event::Kind::Pointer; };
    if (extra != written.end() || !std::all_of(unwritten, events.end(), isPointer))
        return "The store's log is not the session's.";
    return {};
}

QString StoreAudit::expectNewWins(int count) {
    const size_t before = wins_.size();
    bool changed = false;
    const Result<> wasRead = database_.read([&] {
        database_.run(
            "SELECT uid, ms, steps, ranked FROM games WHERE status = 'won' AND sequence AND origin <> ?",
            {static_cast<int>(Origin::Imported)}, [&](const QSqlQuery& row) {
                const QVariantList result{row.value(1), row.value(2), row.value(3)};
                const auto known = wins_.emplace(row.value(0).toLongLong(), result).first;
                changed = changed || known->second != result;
            });
    });
    if (!wasRead || changed)
        return wasRead ? "A recorded win has changed." : wasRead.error().message;
    const auto added = static_cast<int>(wins_.size() - before);
    return added == count ? "" : QStringLiteral("%1 wins were recorded for %2.").arg(added).arg(count);
}

void StoreAudit::acceptWins() {
    wins_.clear();
    expectNewWins(0);
}

QString StoreAudit::expectSticker(GameId id) {
    QVariant found;
    std::ignore =
        database_.read([&] { found = database_.value("SELECT 1 FROM stickers WHERE uid = ?", {id}); });
    return found.isValid() ? "" : "A child's game ended without a sticker.";
}

QString StoreAudit::checkIntegrity() {
    QVariant verdict;
    QVariant orphan;
    const Result<> wasRead = database_.read([&] {
        verdict = database_.value("PRAGMA integrity_check");
        orphan = database_.value("PRAGMA foreign_key_check");
    });
    return wasRead && verdict == "ok" && !orphan.isValid() ? "" : "The store is damaged.";
}

} // namespace puzzlebox::testing
