#include "app/players/progress.h"

#include "gamecore/base/text.h"

namespace puzzlebox {
namespace {

constexpr int mostGamesInPartTrends = 1000;

void addWin(Trend& trend, Trend::Sample sample, bool inStyle, bool moreIsBetter) {
    const auto improve = [&](std::optional<double>& best) {
        if (!best || (moreIsBetter ? sample.value > *best : sample.value < *best))
            best = sample.value;
    };
    trend.samples.push_back(sample);
    improve(trend.best);
    if (inStyle)
        improve(trend.bestInStyle);
}

void readTrends(Database& database, const GameSet& set, Progress& progress, const Job& job) {
    // The fifth column is the style, and the rising figures follow it.
    QVariantList paths{"$.no_style"};
    std::vector<Trend*> rising;
    for (const Figure& figure : set.rules->figures()) {
        if (figure.use == Figure::Use::Style)
            paths.front() = "$." + figure.key;
        if (figure.use == Figure::Use::Rising) {
            paths << "$." + figure.key;
            rising.push_back(&progress.figures[figure.key]);
        }
    }
    const QString sql = QStringLiteral("SELECT started, (status = 'won') + %1, ms, steps%2 FROM games %3AND "
                                       "status <> 'playing' ORDER BY %4")
                            .arg(set.ranked(), QString(", json_extract(figures, ?)").repeated(paths.size()),
                                 set.where(), set.order());
    database.run(sql, paths + set.values(), [&](const QSqlQuery& row) {
        if (job.cancelled())
            database.abandon(cancellation());
        const qint64 date = row.value(0).toLongLong();
        const int standing = row.value(1).toInt();
        progress.wins.samples.push_back({date, standing > 0 ? 100.0 : 0.0});
        if (standing < 2)
            return;
        const bool inStyle = row.value(4).toInt() != 0;
        addWin(progress.time, {date, row.value(2).toDouble()}, inStyle, false);
        addWin(progress.steps, {date, row.value(3).toDouble()}, inStyle, false);
        for (int index = 0; index < std::ssize(rising); ++index)
            if (!row.isNull(5 + index))
                addWin(*rising[index], {date, row.value(5 + index).toDouble()}, inStyle, true);
    });
}

void readParts(Database& database, const GameSet& set, Progress& progress) {
    std::map<QString, Part> sums;
    qint64 lastGame = 0;
    int games = 0;
    const QString sql =
        QStringLiteral("SELECT id, started, part, parts.ms, times, mistakes FROM (SELECT id, started, %1 AS "
                       "place FROM games %2AND NOT assisted AND EXISTS (SELECT 1 FROM parts WHERE game_id = "
                       "id) ORDER BY %1 DESC LIMIT ?) JOIN parts ON game_id = id ORDER BY place DESC, id")
            .arg(set.order(), set.where());
    database.run(sql, set.values() << mostGamesInPartTrends, [&](const QSqlQuery& row) {
        const qint64 game = row.value(0).toLongLong();
        games += std::exchange(lastGame, game) != game ? 1 : 0;
        const Part part{row.value(2).toString(), row.value(3).toLongLong(), row.value(4).toInt(),
                        row.value(5).toInt()};
        if (part.times > 0)
            addWin(progress.partTrends[part.key],
                   {row.value(1).toLongLong(), static_cast<double>(part.ms) / part.times}, false, false);
        if (games > Progress::latestGames)
            return;
        Part& sum = sums.try_emplace(part.key, Part{part.key, 0, 0}).first->second;
        sum.ms += part.ms;
        sum.times += part.times;
        sum.mistakes += part.mistakes;
    });
    for (auto& [key, trend] : progress.partTrends)
        std::ranges::reverse(trend.samples);
    progress.gamesInParts = std::min(games, Progress::latestGames);
    for (const Choice& known : set.rules->trainer()->parts())
        if (sums.contains(known.key))
            progress.parts.push_back(sums[known.key]);
    database.run("SELECT uid FROM games " + set.where() +
                     "AND status IN ('won', 'lost') AND id NOT IN (SELECT game_id FROM summaries) ORDER BY " +
                     set.order(),
                 set.values(),
                 [&](const QSqlQuery& row) { progress.unsummarised.push_back(row.value(0).toLongLong()); });
}

} // namespace

size_t Trend::span() const {
    return std::clamp<size_t>(samples.size() / 8, 5, 100);
}

std::vector<double> Trend::runningMeans() const {
    std::vector<double> means;
    const size_t taken = span();
    double sum = 0;
    for (size_t index = 0; index < samples.size(); ++index) {
        sum += samples[index].value - (index >= taken ? samples[index - taken].value : 0);
        const auto latest = std::span(samples).first(index + 1).last(std::min(index + 1, taken));
        const auto count = static_cast<double>(latest.size());
        const auto [least, most] = std::ranges::minmax(latest, {}, &Sample::value);
        means.push_back(isShare || count < 3 ? sum / count : (sum - least.value - most.value) / (count - 2));
    }
    return means;
}

// A store that cannot be read gives what it can. The window's own connection says why.
Progress readProgress(const DataFolder& folder, const GameSet& set, const Job& job) {
    const Connection own = openForReading(folder);
    Progress progress;
    std::ignore = own.database->read([&] {
        readTrends(*own.database, set, progress, job);
        if (set.rules->trainer() != nullptr)
            readParts(*own.database, set, progress);
    });
    return progress;
}

} // namespace puzzlebox
