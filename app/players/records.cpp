#include "app/players/records.h"

#include "app/players/json_column.h"
#include "gamecore/base/text.h"
#include "gamecore/files/csv.h"

#include <QDateTime>

namespace puzzlebox {
namespace {

const QString selectRecords =
    "SELECT uid, started, status, ms, steps, assisted, origin, figures, game, level, "
    "(SELECT name FROM players WHERE players.id = player_id) FROM games ";
const QString isImported = QStringLiteral("origin = %1").arg(static_cast<int>(Origin::Imported));
const QString inCategory = "WHERE player_id = ? AND game = ? AND level = ? AND sequence IS NOT NULL ";

GameRecord recordIn(const QSqlQuery& row) {
    const QString stored = row.value(2).toString();
    const Status status = stored == "won" ? Status::Won : stored == "lost" ? Status::Lost : Status::Playing;
    return {row.value(0).toLongLong(),
            row.value(1).toLongLong(),
            {status, row.value(3).toLongLong(), row.value(4).toInt(), row.value(5).toBool()},
            stored == "abandoned",
            static_cast<Origin>(row.value(6).toInt()),
            jsonObject(row.value(7))};
}

QString orderOf(const Sorting& sorting, const GameSet& set) {
    switch (sorting.by) {
    case Sorting::By::Started: return set.order();
    case Sorting::By::Status: return "status";
    case Sorting::By::Time: return "ms";
    case Sorting::By::Steps: return "steps";
    case Sorting::By::Note: return "assisted * 100 + origin";
    case Sorting::By::Figure: return "json_extract(figures, '$.' || ?)";
    }
    return {};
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
    return fields << row.value(10).toString();
}

} // namespace

QString GameSet::where() const {
    return inCategory + (source == Source::Played ? "AND NOT " : "AND ") + isImported + ' ';
}

bool Records::isEmpty() const {
    return !store_->value("SELECT 1 FROM games " + set_.where() + "LIMIT 1", set_.values()).isValid();
}

Bests Records::bests(GameId except) const {
    // Asking no more than this of the games played here lets SQLite answer from the index of ranked games.
    const QString among =
        set_.source == Source::Played ? "WHERE player_id = ? AND game = ? AND level = ? " : set_.where();
    const auto least = [&](const QString& column) {
        return store_->value(QStringLiteral("SELECT %1 FROM games %2AND %3 AND uid <> ? ORDER BY %1 LIMIT 1")
                                 .arg(column, among, set_.ranked()),
                             set_.values() << except);
    };
    const QVariant ms = least("ms");
    return ms.isValid() ? Bests{ms.toLongLong(), least("steps").toInt()} : Bests();
}

Totals Records::totals() const {
    // One letter a game, in one string: fetching 100,000 rows one by one takes ten times as long.
    const QString sql =
        QStringLiteral(
            "SELECT group_concat(letter, '') FROM (SELECT CASE WHEN %1 THEN 'R' WHEN status = 'won' THEN 'W' "
            "WHEN status = 'playing' THEN 'P' ELSE 'L' END AS letter FROM games %2ORDER BY %3)")
            .arg(set_.ranked(), set_.where(), set_.order());
    const QString letters = store_->value(sql, set_.values()).toString();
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

std::map<QString, std::int64_t> Records::usualParts(GameId except) const {
    std::map<QString, std::vector<std::int64_t>> times;
    store_->forEachRow(
        "SELECT part, ms FROM parts WHERE game_id IN (SELECT id FROM games " + set_.where() +
            "AND status = 'won' AND NOT assisted AND uid <> ? ORDER BY sequence DESC LIMIT 50) ORDER BY ms",
        set_.values() << except,
        [&](const QSqlQuery& row) { times[row.value(0).toString()].push_back(row.value(1).toLongLong()); });
    std::map<QString, std::int64_t> usual;
    for (const auto& [part, sorted] : times)
        usual[part] = (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
    return usual;
}

std::vector<GameRecord> Records::games(const Sorting& sorting, int first, int count) const {
    QVariantList values = set_.values();
    if (sorting.by == Sorting::By::Figure)
        values << sorting.figure;
    const QString direction = sorting.descending ? " DESC" : " ASC";
    const QString ties = orderOf(sorting, set_) == "sequence" ? QString() : ", sequence" + direction;
    const QString where = set_.where() + (sorting.winsOnly ? "AND status = 'won' " : "");
    std::vector<GameRecord> games;
    store_->forEachRow(
        selectRecords + where + "ORDER BY " + orderOf(sorting, set_) + direction + ties + " LIMIT ? OFFSET ?",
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
        const Recipe recipe = Recipe::fromJson(jsonObject(json));
        categories.push_back({level, rules.validate(recipe) ? rules.category(recipe).title : level});
    }
}

Choice playedCategory(Player& player, const Rulebook& rules, const Choice& wanted) {
    if (!Records(player, rules, wanted.key).isEmpty())
        return wanted;
    const QVariant last = player.store().value("SELECT level, max(sequence) FROM games WHERE player_id = ? "
                                               "AND game = ? AND sequence IS NOT NULL AND NOT " +
                                                   isImported,
                                               {player.id(), rules.key()});
    const std::vector<Choice> categories = categoriesOf(player, rules);
    const auto found = std::ranges::find(categories, last.toString(), &Choice::key);
    return found != categories.end() ? *found : wanted;
}

Result<QByteArray> recordsCsv(const DataFolder& folder, Rulebooks rulebooks,
                              const std::optional<QString>& player) {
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
                figures + QStringList{"player"});
    std::optional<PlayerId> only;
    const Result<> wasRead = own.database->read([&] {
        if (const auto named = player ? findNamed(readProfiles(*own.database), *player) : std::nullopt)
            only = named->id;
        if (player && !only)
            return;
        const QString listed = selectRecords + "WHERE sequence IS NOT NULL AND ? IN (0, +player_id) AND ";
        for (const QString& part :
             {isImported + " ORDER BY started", QString("NOT " + isImported + " ORDER BY sequence")})
            own.database->run(listed + part, {only.value_or(0)},
                              [&](const QSqlQuery& row) { csv += csvLine(csvFields(row, figures)); });
    });
    if (!wasRead)
        return Error{
            StoreText::tr("“%1” could not be read: %2.").arg(folder.databasePath(), wasRead.error().message)};
    if (player && !only)
        return Error{StoreText::tr("There is no player called “%1”.").arg(*player)};
    return csv;
}

} // namespace puzzlebox
