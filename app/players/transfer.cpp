#include "app/players/transfer.h"

#include "app/players/game_rows.h"
#include "app/players/tables.h"
#include "gamecore/base/text.h"

#include <set>

namespace puzzlebox {
namespace {

/// The statement that copies the rows of `table` with a given `key`. It takes a new value for that column and
/// for each of `replaced`, and then the key's old one.
QString copyStatement(Database& database, const QString& table, const QString& key,
                      const QStringList& replaced = {}) {
    const QStringList given = QStringList{key} + replaced;
    QStringList kept;
    database.run("SELECT name FROM pragma_table_info(?, 'main')", {table}, [&](const QSqlQuery& row) {
        if (const QString column = row.value(0).toString(); !given.contains(column))
            kept << '`' + column + '`';
    });
    return QStringLiteral("INSERT OR IGNORE INTO main.%1 (%2) SELECT %3 FROM other.%1 WHERE %4 = ?")
        .arg(table, (given + kept).join(','), (QStringList(given.size(), "?") + kept).join(','), key);
}

/// A game in the order of play.
struct PlayedRow {
    qint64 id;
    qint64 started;
    qint64 sequence;
};

struct ComingGame {
    qint64 id;
    GameId uid;
    PlayerId player;
    QVariant started;
};

class GameTransfer {
public:
    GameTransfer(Database& database, const std::map<PlayerId, PlayerId>& players)
        : database_(database),
          copyGame_(copyStatement(database, "games", "id", {"uid", "player_id", "sequence"})),
          sequence_(database.value("SELECT max(sequence) FROM main.games").toLongLong()) {
        for (const QString& table : tables::ofGame + tables::ofAnalysis)
            copyRest_ << copyStatement(database, table, "game_id");
        for (const auto& [there, here] : players) {
            if (!hasPlayed(database, here))
                newcomers_.insert(here);
            database.run(
                "SELECT id, started, sequence FROM main.games WHERE player_id = ? AND sequence IS NOT NULL "
                "ORDER BY sequence",
                {here}, [&, player = here](const QSqlQuery& row) {
                    const PlayedRow game{row.value(0).toLongLong(), row.value(1).toLongLong(),
                                         row.value(2).toLongLong()};
                    own_[player].push_back(game);
                    byStart_.emplace(std::pair(player, game.started), game.id);
                });
        }
    }

    /// Says whether the records gained it.
    bool add(const ComingGame& game) {
        const bool isListed = game.started.isValid();
        const bool isNewcomer = newcomers_.contains(game.player);
        const QVariant namesake = database_.value("SELECT id FROM main.games WHERE uid = ?", {game.uid});
        // A board that was only looked at is worth having for its level, unless one has been chosen here.
        if (isListed ? isKnown(game, namesake) : namesake.isValid() || !isNewcomer)
            return false;
        const QVariant sequence = isListed ? QVariant(++sequence_) : QVariant();
        const qint64 row = database_.value("SELECT max(id) FROM main.games").toLongLong() + 1;
        database_.run(copyGame_,
                      {row, namesake.isValid() ? newGameId() : game.uid, game.player, sequence, game.id});
        for (const QString& statement : copyRest_)
            database_.run(statement, {row, game.id});
        database_.run(
            "INSERT OR IGNORE INTO main.attachments SELECT hash, field, value FROM other.attachments "
            "WHERE hash = (SELECT attachment FROM main.puzzles WHERE game_id = ?)",
            {row});
        database_.run(
            QStringLiteral(
                "INSERT OR %1 INTO main.shown SELECT ?, board, ? FROM other.shown WHERE game_id = ?")
                .arg(isNewcomer ? "REPLACE" : "IGNORE"),
            {game.player, row, game.id});
        if (isListed)
            added_[game.player].push_back({row, game.started.toLongLong(), sequence_});
        return isListed;
    }

    /// Shuffles each player's two runs of games together by their dates. Each run keeps its own order.
    void interleave() {
        for (const auto& [player, added] : added_) {
            const std::vector<PlayedRow>& own = own_[player];
            for (size_t old = 0, fresh = 0; old + fresh < own.size() + added.size();) {
                const size_t turn = old + fresh;
                const qint64 sequence = (turn < own.size() ? own[turn] : added[turn - own.size()]).sequence;
                const bool isOld =
                    fresh == added.size() || (old < own.size() && own[old].started <= added[fresh].started);
                if (const PlayedRow& game = isOld ? own[old++] : added[fresh++]; game.sequence != sequence)
                    database_.run("UPDATE main.games SET sequence = ? WHERE id = ?", {sequence, game.id});
            }
        }
    }

private:
    /// One that was played on elsewhere is not known, and comes as a game of its own. That has another `uid`,
    /// so it is found again by when it began.
    bool isKnown(const ComingGame& game, const QVariant& namesake) {
        const auto [first, last] = byStart_.equal_range({game.player, game.started.toLongLong()});
        return (namesake.isValid() && holdsAllOf(namesake.toLongLong(), game.id)) ||
               std::any_of(first, last, [&](const auto& own) { return holdsAllOf(own.second, game.id); });
    }

    // Two logs that have parted do not meet again in one millisecond, so the last event that counts tells.
    bool holdsAllOf(qint64 here, qint64 there) {
        return !database_
                    .value(
                        "SELECT 1 FROM (SELECT * FROM other.events WHERE game_id = ? AND kind NOT IN (?, ?) "
                        "ORDER BY number DESC LIMIT 1) AS last WHERE NOT EXISTS (SELECT 1 FROM main.events "
                        "WHERE game_id = ? AND (number, ms, kind, action, a, b) = "
                        "(last.number, last.ms, last.kind, last.action, last.a, last.b))",
                        {there, static_cast<int>(Event::Kind::Pointer), static_cast<int>(Event::Kind::Assist),
                         here})
                    .isValid();
    }

    Database& database_;
    QString copyGame_;
    QStringList copyRest_;
    qint64 sequence_;
    std::set<PlayerId> newcomers_;
    std::map<PlayerId, std::vector<PlayedRow>> own_;
    std::map<PlayerId, std::vector<PlayedRow>> added_;
    std::multimap<std::pair<PlayerId, qint64>, qint64> byStart_;
};

} // namespace

bool hasPlayed(Database& database, PlayerId player) {
    return database
        .value("SELECT 1 FROM main.games WHERE player_id = ? AND sequence IS NOT NULL "
               "UNION ALL SELECT 1 FROM main.journey WHERE player_id = ? LIMIT 1",
               {player, player})
        .isValid();
}

int transferPlayers(Database& database, const std::map<PlayerId, PlayerId>& players, const Job& job) {
    std::vector<ComingGame> games;
    database.run("SELECT id, uid, player_id, started FROM other.games "
                 "WHERE sequence IS NOT NULL OR id IN (SELECT game_id FROM other.shown) ORDER BY sequence IS "
                 "NULL, sequence",
                 {}, [&](const QSqlQuery& row) {
                     if (const auto here = players.find(row.value(2).toLongLong()); here != players.end())
                         games.push_back({row.value(0).toLongLong(), row.value(1).toLongLong(), here->second,
                                          row.isNull(3) ? QVariant() : row.value(3)});
                 });
    GameTransfer transfer(database, players);
    int added = 0;
    for (size_t index = 0; index < games.size() && !job.cancelled(); ++index) {
        job.report(static_cast<double>(index) / static_cast<double>(games.size()));
        added += transfer.add(games[index]) ? 1 : 0;
    }
    if (job.cancelled())
        database.abandon(cancellation());
    transfer.interleave();
    for (const auto& [there, here] : players) {
        for (const QString& table : tables::ofPlayer)
            database.run(copyStatement(database, table, "player_id"), {here, there});
        database.run("UPDATE main.journey AS own SET stars = theirs.stars FROM other.journey AS theirs "
                     "WHERE own.player_id = ? AND theirs.player_id = ? AND theirs.level = own.level "
                     "AND theirs.stars > own.stars",
                     {here, there});
    }
    return added;
}

void transferPhotos(Database& database) {
    database.run("INSERT OR IGNORE INTO main.photos (name, crop, jpeg) "
                 "SELECT name, crop, jpeg FROM other.photos ORDER BY id");
}

} // namespace puzzlebox
