#pragma once

#include "app/players/player.h"

/// The records are queries over the stored games.
namespace puzzlebox {

struct GameRecord {
    GameId id = 0;
    qint64 started = 0; ///< Milliseconds since 1970, UTC.
    Score score;
    bool abandoned = false; ///< Left while its status was still Playing.
    Origin origin = Origin::Fresh;
    QJsonObject figures;
};

struct Bests {
    std::optional<qint64> ms;
    std::optional<int> steps;
};

struct Totals {
    int played = 0;
    int ended = 0; ///< Won, lost or abandoned.
    int won = 0;
    int streak = 0;
    int longestStreak = 0;
};

/// The mean of the last `count` times without the best and the worst, as speed solvers reckon it.
struct Average {
    int count = 0;
    std::optional<qint64> ms; ///< None while there are too few times.
};

struct Sorting {
    enum class By : std::uint8_t { Started, Status, Time, Steps, Note, Figure };

    By by = By::Started;
    bool descending = true;
    QString figure;
};

/// One player's games in one category of one game, which compete for the same records.
/// What cannot be read comes back empty, and the store's `problem` says why.
class Records {
public:
    /// `category` is the key of the rulebook's.
    Records(Player& player, const Rulebook& rules, const QString& category)
        : store_(&player.store()), key_{player.id(), rules.key(), category} {}

    Bests bests(GameId except = 0) const;
    /// It reads every game.
    Totals totals() const;
    /// The times of the latest wins that could set a record, oldest first.
    std::vector<qint64> recentTimes() const;
    std::vector<GameRecord> games(const Sorting& sorting, int first, int count) const;

private:
    Store* store_;
    QVariantList key_;
};

/// The standard levels, and every other category in which the player has a game.
std::vector<Choice> categoriesOf(Player& player, const Rulebook& rules);
/// Of 5 and of 12.
std::vector<Average> averagesOf(std::span<const qint64> times);

/// Every listed game in a data folder, in the order of play. It changes nothing, and any thread may call it.
Result<QByteArray> recordsCsv(const DataFolder& folder, Rulebooks rulebooks);

} // namespace puzzlebox
