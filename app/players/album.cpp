#include "app/players/album.h"

namespace puzzlebox {
namespace {

/// Another window may have moved it since, and the later turn holds.
void writeSticker(Database& database, PlayerId player, const Sticker& sticker) {
    database.run(
        "INSERT INTO stickers VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player_id, uid) DO UPDATE SET "
        "page = excluded.page, x = excluded.x, y = excluded.y, turn = excluded.turn WHERE turn < "
        "excluded.turn",
        {player, sticker.game, sticker.art, sticker.page.isEmpty() ? QVariant() : sticker.page,
         sticker.place.x(), sticker.place.y(), sticker.turn});
}

} // namespace

Album::Album(Player& player) : player_(player) {
    player.store().forEachRow(
        "SELECT uid, art, page, x, y, turn FROM stickers WHERE player_id = ? ORDER BY turn", {player.id()},
        [this](const QSqlQuery& row) {
            stickers_.push_back({row.value(0).toLongLong(),
                                 row.value(1).toString(),
                                 row.value(2).toString(),
                                 {row.value(3).toDouble(), row.value(4).toDouble()},
                                 row.value(5).toInt()});
        });
    // A store that is new after the folder was removed has lost them all.
    connect(&player.store(), &Store::catchingUp, this, [this] {
        player_.store().keep([player = player_.id(), all = stickers_](Database& database) {
            for (const Sticker& sticker : all)
                writeSticker(database, player, sticker);
        });
    });
}

const Sticker* Album::earnedBy(GameId game) const {
    const auto found = std::ranges::find(stickers_, game, &Sticker::game);
    return found == stickers_.end() ? nullptr : &*found;
}

const Sticker* Album::waiting() const {
    const auto found = std::ranges::find(stickers_.rbegin(), stickers_.rend(), QString(), &Sticker::page);
    return found == stickers_.rend() ? nullptr : &*found;
}

void Album::keep(Sticker sticker) {
    sticker.turn = stickers_.empty() ? 1 : stickers_.back().turn + 1;
    std::erase_if(stickers_, [&](const Sticker& old) { return old.game == sticker.game; });
    stickers_.push_back(sticker);
    player_.store().keep(
        [player = player_.id(), sticker](Database& database) { writeSticker(database, player, sticker); });
    emit changed();
}

} // namespace puzzlebox
