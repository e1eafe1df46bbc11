#pragma once

#include "app/players/database.h"
#include "app/players/schema.h"
#include "gamecore/files/saved_game.h"

/// Games as rows of the database. Each function runs inside a transaction.
namespace puzzlebox {

/// The `uid` of a game. It is drawn at random, so a game has one before it is stored, and keeps it in any
/// store.
using GameId = qint64;
GameId newGameId();

/// What the store knows of a game besides its playthrough.
struct GameEntry {
    GameId id = newGameId();
    /// When the player first moved, in milliseconds since 1970. Only a game that has this is in the records.
    std::optional<qint64> started;
    QJsonObject figures; ///< Its rulebook's, once it has ended.
};

struct StoredGame {
    Playthrough playthrough;
    GameEntry entry = {};
};

/// The board of the child mode. Every other board has its rulebook's key for a name.
inline constexpr QLatin1String childBoard("child");

/// Brings the rows of the game up to date, however far behind they are, and gives their `id`.
/// `ms` is its clock. The puzzle is written with a new game, and again if `puzzleIsNew`.
qint64 writeGame(Database& database, PlayerId player, const Playthrough& game, const GameEntry& entry,
                 std::int64_t ms, bool puzzleIsNew = false);
/// Logs help at the end of a stored game.
void writeHelp(Database& database, GameId id);
/// Whether what is stored of the game, if anything, is the beginning of `history`.
bool isStoredStartOf(Database& database, GameId id, const History& history);
void markShown(Database& database, PlayerId player, const QString& board, qint64 row);
/// Keeps the most stars that the level has had.
void writeJourneyStars(Database& database, PlayerId player, int level, int stars);

Result<StoredGame> readGame(Database& database, Rulebooks rulebooks, GameId id, const Job& job = {});
/// The puzzle and the log alone, by the `id` of the game's row.
Result<Playthrough> readMoves(Database& database, Rulebooks rulebooks, qint64 row, const Job& job = {});

/// "playing", "won" or "lost", as the store and the command line write it.
QString statusKey(Status status);

} // namespace puzzlebox
