#include "app/players/records.h"

#include "gamecore/base/text.h"
#include "gamecore/files/csv.h"

#include <QDateTime>
#include <QJsonDocument>
#include <numeric>

namespace puzzlebox {
namespace {

constexpr int chartedWins = 100;

const QString selectRecords =
    "SELECT uid, started, status, ms, steps, assisted, origin, figures, game, level FROM games ";
const QString inCategory = "WHERE player_id = ? AND game = ? AND level = ? AND sequence IS NOT NULL ";

GameRecord recordIn(const QSqlQuery& row) {
    const QString stored = row.value(2).toString();
    const Status status = stored == "won" ? Status::Won : stored == "lost" ? Status::Lost : Status::Playing;
    return {row.value(0).toLongLong(),
            row.value(1).toLongLong(),
            {status, row.value(3).toLongLong(), row.value(4).toInt(), row.value(5).toBool()},
            stored == "abandoned",
            static_cast<Origin>(row.value(6).toInt()),
            QJsonDocument::fromJson(row.value(7).toByteArray()).object()};
}

QString orderOf(const Sorting& sorting) {
    switch (sorting.by) {
    case Sorting::By::Started: return "sequence";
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

QStringList csvFields(const QSqlQuery& row, const QStringList& figures) {
    static const QStringList origins{"fresh", "restarted", "seeded", "file", "replay", "imported"};
    const GameRecord game = recordIn(row);
    QStringList fields{row.value(8).toString(),
                       row.value(9).toString(),
                       row.value(2).toString(),
                       QString::number(static_cast<double>(game.score.ms) / 1000, 'f', 3),
                       QString::number(game.score.steps),
                       game.score.assisted ? "1" : "0",
                       origins.value(static_cast<int>(game.origin)),
                       QDateTime::fromMSecsSinceEpoch(game.started).toUTC().toString(Qt::ISODate)};
    for (const QString& key : figures)
        fields << game.figures[key].toVariant().toString();
    return fields;
}

} // namespace

Bests Records::bests(GameId except) const {
    const auto least = [&](const QString& column) {
        return store_->value(
            QStringLiteral("SELECT %1 FROM games WHERE player_id = ? AND game = ? AND level = ? "
                           "AND ranked AND uid <> ? ORDER BY %1 LIMIT 1")
                .arg(column),
            key_ + QVariantList{except});
    };
    const QVariant ms = least("ms");
    return ms.isValid() ? Bests{ms.toLongLong(), least("steps").toInt()} : Bests();
}

Totals Records::totals() const {
    // One letter a game, in one string: fetching 100,000 rows one by one takes ten times as long.
    const QString letters = store_
                                ->value("SELECT group_concat(letter, '') FROM (SELECT CASE WHEN ranked THEN "
                                        "'R' WHEN status = 'won' THEN 'W' WHEN status = 'playing' THEN 'P' "
                                        "ELSE 'L' END AS letter FROM games " +
                                            inCategory + "ORDER BY sequence)",
                                        key_)
                                .toString();
    Totals totals{.played = static_cast<int>(letters.size())};
    for (const QChar letter : letters) {
        totals.ended += letter != 'P' ? 1 : 0;
        totals.won += letter == 'R' || letter == 'W' ? 1 : 0;
        // A win that can set no record neither lengthens a streak nor ends one.
        totals.streak = letter == 'L' ? 0 : totals.streak + (letter == 'R' ? 1 : 0);
        totals.longestStreak = std::max(totals.longestStreak, totals.streak);
    }
    return totals;
}

std::vector<qint64> Records::recentTimes() const {
    std::vector<qint64> times;
    // The plus keeps SQLite off the indexes of ranked games, which it would have to sort whole.
    store_->forEachRow("SELECT ms FROM games " + inCategory + "AND +ranked ORDER BY sequence DESC LIMIT ?",
                       key_ + QVariantList{chartedWins},
                       [&](const QSqlQuery& row) { times.push_back(row.value(0).toLongLong()); });
    std::ranges::reverse(times);
    return times;
}

std::vector<GameRecord> Records::games(const Sorting& sorting, int first, int count) const {
    QVariantList values = key_;
    if (sorting.by == Sorting::By::Figure)
        values << sorting.figure;
    const QString direction = sorting.descending ? " DESC" : " ASC";
    const QString ties = sorting.by == Sorting::By::Started ? QString() : ", sequence" + direction;
    std::vector<GameRecord> games;
    store_->forEachRow(
        selectRecords + inCategory + "ORDER BY " + orderOf(sorting) + direction + ties + " LIMIT ? OFFSET ?",
        values << count << first, [&](const QSqlQuery& row) { games.push_back(recordIn(row)); });
    return games;
}

std::vector<Choice> categoriesOf(Player& player, const Rulebook& rules) {
    std::vector<Choice> categories;
    for (const Level& level : rules.levels())
        categories.push_back(rules.category(level.recipe));
    // Hopping along the index from level to level costs nothing for the games in between.
    for (QString level = "";;) {
        const QVariant next = player.store().value("SELECT min(level) FROM games WHERE player_id = ? AND "
                                                   "game = ? AND level > ? AND sequence IS NOT NULL",
                                                   {player.id(), rules.key(), level});
        if (!next.isValid())
            return categories;
        level = next.toString();
        if (std::ranges::find(categories, level, &Choice::key) != categories.end())
            continue;
        const QVariant json = player.store().value("SELECT recipe FROM games JOIN puzzles ON game_id = id " +
                                                       inCategory + "LIMIT 1",
                                                   {player.id(), rules.key(), level});
        const Recipe recipe = Recipe::fromJson(QJsonDocument::fromJson(json.toByteArray()).object());
        categories.push_back({level, rules.validate(recipe) ? rules.category(recipe).title : level});
    }
}

std::vector<Average> averagesOf(std::span<const qint64> times) {
    return {averageOf(times, 5), averageOf(times, 12)};
}

Result<QByteArray> recordsCsv(const DataFolder& folder, Rulebooks rulebooks) {
    const Connection own = openForReading(folder);
    if (own.problem)
        return Error{own.problem->message};
    QStringList figures;
    for (const Rulebook* rules : rulebooks)
        for (const Figure& figure : rules->figures())
            figures << figure.key;
    figures.removeDuplicates();
    QByteArray csv =
        csvLine(QStringList{"game", "level", "status", "seconds", "steps", "assisted", "origin", "started"} +
                figures);
    const Result<> wasRead = own.database->read([&] {
        own.database->run(selectRecords + "WHERE sequence IS NOT NULL ORDER BY sequence", {},
                          [&](const QSqlQuery& row) { csv += csvLine(csvFields(row, figures)); });
    });
    if (!wasRead)
        return Error{
            StoreText::tr("“%1” could not be read: %2.").arg(folder.databasePath(), wasRead.error().message)};
    return csv;
}

} // namespace puzzlebox
