#include "app/players/drafts.h"

#include "app/players/player.h"

#include <QJsonDocument>

namespace puzzlebox {

KeptDraft Drafts::of(const QString& game) const {
    const auto objectIn = [](const QVariant& text) {
        return QJsonDocument::fromJson(text.toByteArray()).object();
    };
    KeptDraft kept;
    player_.store().forEachRow("SELECT draft, picture, earlier FROM drafts WHERE player_id = ? AND game = ?",
                               {player_.id(), game}, [&](const QSqlQuery& row) {
                                   kept = {objectIn(row.value(0)), row.value(1).toByteArray(),
                                           objectIn(row.value(2))};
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
        const auto textOf = [](const QJsonObject& json) {
            return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
        };
        database.run("REPLACE INTO drafts VALUES (?, ?, 1, ?, ?, ?)",
                     {player, game, textOf(kept.draft), kept.picture, textOf(kept.earlier)});
    });
}

void Drafts::close(const QString& game) {
    player_.store().keep([player = player_.id(), game](Database& database) {
        database.run("UPDATE drafts SET is_open = 0 WHERE player_id = ? AND game = ?", {player, game});
    });
}

} // namespace puzzlebox
