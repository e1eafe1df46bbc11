#pragma once

#include "app/players/database.h"
#include "gamecore/play/playthrough.h"

#include <span>

/// The records are queries over the stored games. Each runs inside a transaction.
namespace puzzlebox {

/// The games that compete for the same records.
struct Shelf {
    QString game;
    QString level; ///< The key of the rulebook's `category`.
};

struct GameRow {
    qint64 id = 0;
    Shelf shelf;
    qint64 started = 0; ///< Milliseconds since 1970, UTC.
    QString status;     ///< `playing`, `won`, `lost` or `abandoned`.
    qint64 ms = 0;
    int steps = 0;
    bool assisted = false;
    Origin origin = Origin::Fresh;
    QJsonObject figures;
};

struct Bests {
    std::optional<qint64> ms;
    std::optional<int> steps;
};

struct Summary {
    int played = 0;
    int ended = 0; ///< Won, lost or abandoned.
    int won = 0;
    int streak = 0;
    int longestStreak = 0;
    Bests bests;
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

QString statusKey(Status status);

/// The standard levels, and every other category that has a game.
std::vector<Choice> categoriesOf(Database& database, const Rulebook& rules);
Bests bestsOf(Database& database, const Shelf& shelf, qint64 exceptId = 0);
/// It reads every game on the shelf.
Summary summaryOf(Database& database, const Shelf& shelf);
/// The times of the latest wins that could set a record, oldest first.
std::vector<qint64> recentTimesOf(Database& database, const Shelf& shelf);
/// Of 5 and of 12.
std::vector<Average> averagesOf(std::span<const qint64> times);
std::vector<GameRow> gamesOf(Database& database, const Shelf& shelf, const Sorting& sorting, int first,
                             int count);

/// Every listed game, oldest first.
QByteArray recordsCsv(Database& database);

} // namespace puzzlebox
