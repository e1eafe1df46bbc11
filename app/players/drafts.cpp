#include "app/players/drafts.h"

#include "app/players/json_column.h"
#include "app/players/player.h"

namespace puzzlebox {

KeptDraft Drafts::of(const QString& game) const {

    KeptDraft kept;
    player_.store().forEachRow("SELECT draft, picture, earlier FROM drafts WHERE player_id = ? AND game = ?",
                               {player_.id(), game}, [&](const QSqlQuery& row) {
                                   kept = {jsonObject(row.value(0)), row.value(1).toByteArray(),
                                           jsonObject(row.value(2))};
                               });
    return kept;
}

bool Drafts::isOpen(const QString& game) const {
    return player_.store()
        .value("SELECT is_open FROM drafts WHERE player_id = ? AND game = ?", {player_.id(), game})
        .toBool();
}

void Drafts::keep(const QString& game, const KeptDraft& kept) {
    player_.store().keep([player = player_.id(), game, kept](Database& database) {
        database.run("REPLACE INTO drafts VALUES (?, ?, 1, ?, ?, ?)",
                     {player, game, jsonText(kept.draft), kept.picture, jsonText(kept.earlier)});
    });
}

void Drafts::close(const QString& game) {
    player_.store().keep([player = player_.id(), game](Database& database) {
        database.run("UPDATE drafts SET is_open = 0 WHERE player_id = ? AND game = ?", {player, game});
    });
}

} // namespace puzzlebox
