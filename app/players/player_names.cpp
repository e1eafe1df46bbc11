#include "app/players/player_names.h"

#include "gamecore/base/text.h"
#include "gamecore/files/decode_text.h"

namespace puzzlebox {
namespace {

QString keptName(const QString& name) {
    return tidyName(name.normalized(QString::NormalizationForm_C));
}

} // namespace

std::optional<PlayerId> findPlayer(Database& database, const QString& name) {
    std::optional<PlayerId> found;
    database.run("SELECT id, name FROM players ORDER BY id DESC", {}, [&](const QSqlQuery& row) {
        if (row.value(1).toString().compare(keptName(name), Qt::CaseInsensitive) == 0)
            found = row.value(0).toLongLong();
    });
    return found;
}

Result<PlayerId> playerNamed(Store& store, const QString& name) {
    if (keptName(name).isEmpty())
        return Error{StoreText::tr("A player needs a name.")};
    std::optional<PlayerId> player;
    const bool wrote = store.write([&](Database& database) {
        player = findPlayer(database, name);
        if (!player)
            player = database.value("INSERT INTO players (name) VALUES (?) RETURNING id", {keptName(name)})
                         .toLongLong();
    });
    if (!wrote)
        return Error{store.problem()->message};
    return *player;
}

} // namespace puzzlebox
