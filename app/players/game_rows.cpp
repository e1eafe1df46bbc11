#include "app/players/game_rows.h"

#include "app/players/json_column.h"
#include "gamecore/base/text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace puzzlebox {
namespace {

/// The columns ms, kind, action, a and b.
QVariantList columnsOf(const Event& event) {
    const bool isPointer = event.kind == Event::Kind::Pointer;
    return {static_cast<qint64>(event.ms), static_cast<int>(event.kind),
            isPointer ? static_cast<int>(event.pointer.action) : event.move.action,
            isPointer ? event.pointer.at.x : event.move.cell, event.pointer.at.y};
}

Event eventIn(const QSqlQuery& row) {
    Event event{static_cast<Event::Kind>(row.value(1).toInt()), row.value(0).toLongLong()};
    if (event.kind == Event::Kind::Pointer)
        event.pointer = {static_cast<Pointer::Action>(row.value(2).toInt()),
                         {row.value(3).toInt(), row.value(4).toInt()}};
    else
        event.move = {row.value(2).toInt(), row.value(3).toInt()};
    return event;
}

/// Games that have the same attachment share one copy of it.
void writePuzzle(Database& database, qint64 row, const Playthrough& game) {
    QJsonObject puzzle = game.history.game().puzzle();
    const QString field = game.rules->attachmentField(puzzle);
    const QString recipe = jsonText(game.recipe.toJson(puzzle, field));
    QVariant hash;
    if (!field.isEmpty()) {
        const QString value = puzzle.take(field).toString();
        hash = QCryptographicHash::hash((field + value).toUtf8(), QCryptographicHash::Sha256);
        database.run("INSERT OR IGNORE INTO attachments VALUES (?, ?, ?)", {hash, field, value});
    }
    database.run("REPLACE INTO puzzles VALUES (?, ?, ?, ?)", {row, recipe, jsonText(puzzle), hash});
}

} // namespace

GameId newGameId() {
    return static_cast<GameId>(QRandomGenerator::system()->generate64() >> 1U);
}

QString statusKey(Status status) {
    return status == Status::Won ? "won" : status == Status::Lost ? "lost" : "playing";
}

qint64 writeGame(Database& database, PlayerId player, const Playthrough& game, const GameEntry& entry,
                 std::int64_t ms, bool puzzleIsNew) {
    QVariant row = database.value("SELECT id FROM games WHERE uid = ?", {entry.id});
    if (!row.isValid()) {
        // An empty name must not become a null one, which stands for the player's own game.
        const QVariant playedBy = game.playedBy ? QVariant(QString("") + *game.playedBy) : QVariant();
        database.run(
            "INSERT INTO games (uid, player_id, game, level, origin, played_by) VALUES (?, ?, ?, ?, 0, ?)",
            {entry.id, player, game.rules->key(), game.rules->category(game.recipe).key, playedBy});
        row = database.value("SELECT last_insert_rowid()");
        puzzleIsNew = true;
    }
    if (puzzleIsNew)
        writePuzzle(database, row.toLongLong(), game);

    const std::vector<Event>& events = game.history.events();
    const QVariant stored = database.value("SELECT max(number) + 1 FROM events WHERE game_id = ?", {row});
    for (qint64 number = stored.toLongLong(); number < std::ssize(events); ++number)
        database.run("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)",
                     QVariantList{row, number} + columnsOf(events[number]));

    const Score score = game.history.score(ms);
    // A mark of help from another game of the puzzle stays until this one has it in its own log.
    // The figures are merged, since the game's summary may have added some.
    database.run(
        "UPDATE games SET clock = ?, status = ?, ms = ?, steps = ?, assisted = (? OR (assisted AND ?)), "
        "ranked = ?, origin = ?, figures = nullif(json_patch(ifnull(figures, '{}'), ?), '{}') WHERE id = ?",
        {static_cast<qint64>(ms), statusKey(score.status), static_cast<qint64>(score.ms), score.steps,
         score.assisted, score.status == Status::Playing, game.canSetRecord(), static_cast<int>(game.origin),
         jsonText(entry.figures), row});
    // The order of play is counted, since a system clock can be wrong.
    if (entry.started)
        database.run(
            "UPDATE games SET started = ?, sequence = (SELECT ifnull(max(sequence), 0) + 1 FROM games) "
            "WHERE id = ? AND sequence IS NULL",
            {*entry.started, row});
    return row.toLongLong();
}

void writeHelp(Database& database, GameId id) {
    database.run(
        "INSERT INTO events SELECT id, (SELECT count(*) FROM events WHERE game_id = games.id), clock, "
        "?, 0, 0, 0 FROM games WHERE uid = ? AND NOT assisted",
        {static_cast<int>(Event::Kind::Assist), id});
    database.run("UPDATE games SET assisted = 1 WHERE uid = ?", {id});
}

// Two logs that have parted do not meet again in one millisecond, so the last event tells.
bool isStoredStartOf(Database& database, GameId id, const History& history) {
    bool isStart = true;
    database.run("SELECT ms, kind, action, a, b, number FROM events "
                 "WHERE game_id = (SELECT id FROM games WHERE uid = ?) ORDER BY number DESC LIMIT 1",
                 {id}, [&](const QSqlQuery& row) {
                     const size_t number = row.value(5).toULongLong();
                     isStart = number < history.events().size() && history.events()[number] == eventIn(row);
                 });
    return isStart;
}

void markShown(Database& database, PlayerId player, const QString& board, qint64 row) {
    database.run("INSERT INTO shown VALUES (?, ?, ?) ON CONFLICT (player_id, board) "
                 "DO UPDATE SET game_id = excluded.game_id WHERE game_id <> excluded.game_id",
                 {player, board, row});
}

void writeJourneyStars(Database& database, PlayerId player, int level, int stars) {
    database.run("INSERT INTO journey VALUES (?, ?, ?) ON CONFLICT (player_id, level) "
                 "DO UPDATE SET stars = max(stars, excluded.stars)",
                 {player, level, stars});
}

Result<Playthrough> readMoves(Database& database, Rulebooks rulebooks, qint64 row, const Job& job) {
    Result<Playthrough> game = Error{StoreText::tr("It is no longer among your games.")};
    database.run(
        "SELECT puzzle, recipe, field, value FROM puzzles LEFT JOIN attachments ON hash = attachment "
        "WHERE game_id = ?",
        {row}, [&](const QSqlQuery& found) {
            QJsonObject puzzle = jsonObject(found.value(0));
            if (!found.isNull(2))
                puzzle[found.value(2).toString()] = found.value(3).toString();
            game = readSavedGame(rulebooks, puzzle);
            const Recipe recipe = Recipe::fromJson(jsonObject(found.value(1)), puzzle);
            if (game && game->rules->validate(recipe))
                game->recipe = recipe;
        });
    if (!game)
        return game;
    History& history = game->history;
    database.run(
        "SELECT ms, kind, action, a, b FROM events WHERE game_id = ? ORDER BY number", {row},
        [&](const QSqlQuery& found) {
            const Event event = eventIn(found);
            if (job.cancelled())
                database.abandon(cancellation());
            else if (event.pointer.action > Pointer::Action::MiddleUp || !history.append(event))
                database.abandon(
                    {StoreText::tr("The rules do not allow event %1.").arg(history.events().size() + 1)});
        });
    game->ms = history.lastMs();
    return game;
}

Result<StoredGame> readGame(Database& database, Rulebooks rulebooks, GameId id, const Job& job) {
    Result<StoredGame> stored = Error{StoreText::tr("It is no longer among your games.")};
    database.run("SELECT id, origin, clock, played_by, started, figures FROM games WHERE uid = ?", {id},
                 [&](const QSqlQuery& row) {
                     auto game = readMoves(database, rulebooks, row.value(0).toLongLong(), job);
                     if (!game) {
                         stored = game.error();
                         return;
                     }
                     game->origin = static_cast<Origin>(row.value(1).toInt());
                     game->ms = row.value(2).toLongLong();
                     game->playedBy = row.isNull(3) ? std::nullopt : std::optional(row.value(3).toString());
                     const auto started =
                         row.isNull(4) ? std::nullopt : std::optional(row.value(4).toLongLong());
                     stored = StoredGame{*std::move(game), {id, started, jsonObject(row.value(5))}};
                 });
    return stored;
}

} // namespace puzzlebox
