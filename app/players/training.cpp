#include "app/players/training.h"

#include "app/players/json_column.h"

namespace puzzlebox {
namespace {

const QString rowLackingSummary = "SELECT id FROM games WHERE uid = ? AND sequence IS NOT NULL AND status IN "
                                  "('won', 'lost') AND id NOT IN (SELECT game_id FROM summaries)";

} // namespace

bool Training::lacksSummary(GameId game) const {
    return player_->store().value(rowLackingSummary, {game}).isValid();
}

void Training::keep(GameId game, const Summary& summary) {
    std::ignore = player_->store().write([&](Database& database) {
        // Meanwhile the game may have been deleted, or another window may have done the same.
        const QVariant row = database.value(rowLackingSummary, {game});
        if (!row.isValid())
            return;
        database.run("INSERT INTO summaries VALUES (?)", {row});
        if (!summary.figures.isEmpty())
            database.run("UPDATE games SET figures = json_patch(ifnull(figures, '{}'), ?) WHERE id = ?",
                         {jsonText(summary.figures), row});
        for (const Part& part : summary.parts)
            database.run("REPLACE INTO parts VALUES (?, ?, ?, ?, ?)",
                         {row, part.key, static_cast<qint64>(part.ms), part.times, part.mistakes});
        // A salvaged store has its drills, but not its summaries.
        for (int number = 0; number < std::ssize(summary.drills); ++number)
            database.run("INSERT OR IGNORE INTO drills (game_id, number, puzzle) VALUES (?, ?, ?)",
                         {row, number, jsonText(summary.drills[number])});
    });
}

std::vector<StoredDrill> Training::dueDrills(const Rulebook& rules, qint64 now) const {
    std::vector<StoredDrill> drills;
    player_->store().forEachRow(
        "SELECT uid, number, puzzle, streak, due FROM drills CROSS JOIN games ON id = game_id WHERE due <= ? "
        "AND player_id = ? AND game = ? ORDER BY due = 0, due, started DESC, number LIMIT ?",
        {now, player_->id(), rules.key(), drillsInRound}, [&](const QSqlQuery& row) {
            drills.push_back({row.value(0).toLongLong(),
                              row.value(1).toInt(),
                              jsonObject(row.value(2)),
                              {row.value(3).toInt(), row.value(4).toLongLong()}});
        });
    return drills;
}

void Training::keep(const StoredDrill& drill) {
    player_->store().keep([game = drill.game, number = drill.number,
                           schedule = drill.schedule](Database& database) {
        database.run("UPDATE drills SET streak = ?, due = ? WHERE number = ? AND game_id = (SELECT id FROM "
                     "games WHERE uid = ?)",
                     {schedule.streak, schedule.due ? QVariant(*schedule.due) : QVariant(), number, game});
    });
}

} // namespace puzzlebox
