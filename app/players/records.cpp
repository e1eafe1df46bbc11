#include "app/players/records.h"

#include "app/games/catalog.h"
#include "gamecore/files/csv.h"

#include <QDateTime>
#include <QJsonDocument>
#include <numeric>

namespace puzzlebox {
namespace {

constexpr int chartedWins = 100;

const QString selectRows =
    "SELECT id, game, level, started, status, ms, steps, assisted, origin, figures FROM games ";
const QString onShelf = "WHERE game = ? AND level = ? AND started IS NOT NULL ";

GameRow rowOf(const QSqlQuery& row) {
    return {row.value(0).toLongLong(),
            {row.value(1).toString(), row.value(2).toString()},
            row.value(3).toLongLong(),
            row.value(4).toString(),
            row.value(5).toLongLong(),
            row.value(6).toInt(),
            row.value(7).toBool(),
            static_cast<Origin>(row.value(8).toInt()),
            QJsonDocument::fromJson(row.value(9).toByteArray()).object()};
}

QString orderOf(const Sorting& sorting) {
    switch (sorting.by) {
    case Sorting::By::Started: return "started";
    case Sorting::By::Status: return "status";
    case Sorting::By::Time: return "ms";
    case Sorting::By::Steps: return "steps";
    case Sorting::By::Note: return "assisted * 100 + origin";
    case Sorting::By::Figure: return "json_extract(figures, '$.' || ?)";
    }
    return {};
}

Average averageOf(std::span<const qint64> times, int count) {
    if (std::ssize(times) < count)
        return {count};
    const auto latest = times.last(count);
    const auto [best, worst] = std::ranges::minmax(latest);
    return {count, (std::accumulate(latest.begin(), latest.end(), qint64{0}) - best - worst) / (count - 2)};
}

} // namespace

QString statusKey(Status status) {
    return status == Status::Won ? "won" : status == Status::Lost ? "lost" : "playing";
}

std::vector<Choice> categoriesOf(Database& database, const Rulebook& rules) {
    std::vector<Choice> categories;
    for (const Level& level : rules.levels())
        categories.push_back(rules.category(level.recipe));
    // Hopping along the index from level to level costs nothing for the games in between.
    for (QString level = "";;) {
        const QVariant next = database.value(
            "SELECT min(level) FROM games WHERE game = ? AND level > ? AND started IS NOT NULL",
            {rules.key(), level});
        if (!next.isValid())
            return categories;
        level = next.toString();
        if (std::ranges::find(categories, level, &Choice::key) != categories.end())
            continue;
        const QVariant json =
            database.value("SELECT recipe FROM games JOIN puzzles ON game_id = id " + onShelf + "LIMIT 1",
                           {rules.key(), level});
        const Recipe recipe = Recipe::fromJson(QJsonDocument::fromJson(json.toByteArray()).object());
        categories.push_back({level, rules.check(recipe) ? level : rules.category(recipe).title});
    }
}

Bests bestsOf(Database& database, const Shelf& shelf, qint64 exceptId) {
    const auto least = [&](const QString& column) {
        return database.value(QStringLiteral("SELECT %1 FROM games WHERE game = ? AND level = ? AND ranked "
                                             "AND id <> ? ORDER BY %1 LIMIT 1")
                                  .arg(column),
                              {shelf.game, shelf.level, exceptId});
    };
    const QVariant ms = least("ms");
    return ms.isValid() ? Bests{ms.toLongLong(), least("steps").toInt()} : Bests();
}

Summary summaryOf(Database& database, const Shelf& shelf) {
    // One letter a game, in one string: fetching 100,000 rows one by one takes ten times as long.
    const QString letters = database
                                .value("SELECT group_concat(letter, '') FROM (SELECT CASE WHEN ranked THEN "
                                       "'R' WHEN status = 'won' THEN 'W' "
                                       "WHEN status = 'playing' THEN 'P' ELSE 'L' END AS letter FROM games " +
                                           onShelf + "ORDER BY started)",
                                       {shelf.game, shelf.level})
                                .toString();
    Summary summary{.played = static_cast<int>(letters.size()), .bests = bestsOf(database, shelf)};
    for (const QChar letter : letters) {
        summary.ended += letter != 'P' ? 1 : 0;
        summary.won += letter == 'R' || letter == 'W' ? 1 : 0;
        // A win that can set no record neither lengthens a streak nor ends one.
        summary.streak = letter == 'L' ? 0 : summary.streak + (letter == 'R' ? 1 : 0);
        summary.longestStreak = std::max(summary.longestStreak, summary.streak);
    }
    return summary;
}

std::vector<qint64> recentTimesOf(Database& database, const Shelf& shelf) {
    std::vector<qint64> times;
    database.run("SELECT ms FROM games INDEXED BY by_level " + onShelf +
                     "AND ranked ORDER BY started DESC LIMIT ?",
                 {shelf.game, shelf.level, chartedWins},
                 [&](const QSqlQuery& row) { times.push_back(row.value(0).toLongLong()); });
    std::ranges::reverse(times);
    return times;
}

std::vector<Average> averagesOf(std::span<const qint64> times) {
    return {averageOf(times, 5), averageOf(times, 12)};
}

std::vector<GameRow> gamesOf(Database& database, const Shelf& shelf, const Sorting& sorting, int first,
                             int count) {
    QVariantList values{shelf.game, shelf.level};
    if (sorting.by == Sorting::By::Figure)
        values << sorting.figure;
    const QString direction = sorting.descending ? " DESC" : " ASC";
    std::vector<GameRow> rows;
    database.run(selectRows + onShelf + "ORDER BY " + orderOf(sorting) + direction + ", id" + direction +
                     " LIMIT ? OFFSET ?",
                 values << count << first, [&](const QSqlQuery& row) { rows.push_back(rowOf(row)); });
    return rows;
}

QByteArray recordsCsv(Database& database) {
    const QStringList origins{"fresh", "restarted", "seeded", "file", "replay", "imported"};
    QStringList figures;
    for (const Rulebook* rules : rulebooks())
        for (const Figure& figure : rules->figures())
            figures << figure.key;
    figures.removeDuplicates();
    QByteArray csv =
        csvLine(QStringList{"game", "level", "status", "seconds", "steps", "assisted", "origin", "started"} +
                figures);
    database.run(
        selectRows + "WHERE started IS NOT NULL ORDER BY started, id", {}, [&](const QSqlQuery& row) {
            const GameRow game = rowOf(row);
            QStringList fields{game.shelf.game,
                               game.shelf.level,
                               game.status,
                               QString::number(static_cast<double>(game.ms) / 1000, 'f', 3),
                               QString::number(game.steps),
                               game.assisted ? "1" : "0",
                               origins.value(static_cast<int>(game.origin)),
                               QDateTime::fromMSecsSinceEpoch(game.started).toUTC().toString(Qt::ISODate)};
            for (const QString& key : figures)
                fields << game.figures[key].toVariant().toString();
            csv += csvLine(fields);
        });
    return csv;
}

} // namespace puzzlebox
