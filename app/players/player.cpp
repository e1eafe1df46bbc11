#include "app/players/player.h"

#include "gamecore/base/text.h"

namespace puzzlebox {
namespace {

const QString rowOfGame = "(SELECT id FROM games WHERE uid = ?)";

const QString holderOfGame = "SELECT holder FROM holds WHERE game_id = " + rowOfGame;

// Where nothing can be written there is nothing to mix up, so any game may be played.
bool isAnotherWindow(const WindowLock* lock, const QVariant& holder) {
    return lock != nullptr && holder.isValid() && holder != lock->holder() &&
           lock->isOpen(holder.toLongLong());
}

void takeHold(Database& database, const WindowLock& lock, GameId game) {
    database.run("REPLACE INTO holds SELECT id, ? FROM games WHERE uid = ?", {lock.holder(), game});
}

void dropHold(Database& database, const WindowLock& lock, GameId game) {
    database.run("DELETE FROM holds WHERE holder = ? AND game_id = " + rowOfGame, {lock.holder(), game});
}

void dropDeadHolds(Database& database, const WindowLock& lock) {
    QVariantList holders;
    database.run("SELECT DISTINCT holder FROM holds WHERE holder <> ?", {lock.holder()},
                 [&](const QSqlQuery& row) { holders << row.value(0); });
    for (const QVariant& holder : holders)
        if (!isAnotherWindow(&lock, holder))
            database.run("DELETE FROM holds WHERE holder = ?", {holder});
}

void takeOffBoard(Database& database, const WindowLock& lock, GameId game) {
    if (isAnotherWindow(&lock, database.value(holderOfGame, {game})))
        return;
    database.run("UPDATE games SET status = 'abandoned' WHERE uid = ? AND status = 'playing'", {game});
    database.run("DELETE FROM holds WHERE game_id = " + rowOfGame, {game});
    database.run("DELETE FROM shown WHERE game_id = " + rowOfGame, {game});
    dropDeadHolds(database, lock);
    database.run("DELETE FROM games WHERE sequence IS NULL AND id NOT IN (SELECT game_id FROM holds UNION "
                 "SELECT game_id FROM shown)");
}

/// Gives the id that the game was written under.
GameId writeOnBoard(Database& database, const WindowLock& lock, PlayerId player, const QString& board,
                    const Playthrough& game, std::int64_t ms, GameEntry entry, bool puzzleIsNew) {
    const QVariant holder = database.value(holderOfGame, {entry.id});
    const bool isHeld = holder == lock.holder();
    if (!isHeld && (isAnotherWindow(&lock, holder) || !isStoredStartOf(database, entry.id, game.history)))
        entry.id = newGameId();
    markShown(database, player, board, writeGame(database, player, game, entry, ms, puzzleIsNew));
    if (!isHeld)
        takeHold(database, lock, entry.id);
    return entry.id;
}

} // namespace

Player::Player(Store& store, PlayerId id) : store_(store), id_(id) {
    journey();
    // A store that is new after the folder was removed has lost the Journey too.
    connect(&store, &Store::catchingUp, this, [this] { keepJourney(journey_); });
}

std::optional<GameId> Player::holdLastShown(const QString& board) {
    const QVariant game = store_.value(
        "SELECT uid FROM shown JOIN games ON id = game_id WHERE shown.player_id = ? AND board = ?",
        {id_, board});
    return game.isValid() && hold(game.toLongLong()) ? std::optional(game.toLongLong()) : std::nullopt;
}

Result<> Player::hold(GameId game) {
    bool isTaken = false;
    const bool wrote = store_.write([&](Database& database) {
        isTaken = isAnotherWindow(store_.lock(), database.value(holderOfGame, {game}));
        if (!isTaken)
            takeHold(database, *store_.lock(), game);
    });
    if (!wrote && store_.lock() != nullptr) {
        const QVariant holder = store_.value(holderOfGame, {game});
        isTaken = isAnotherWindow(store_.lock(), holder);
    }
    return isTaken ? Error{StoreText::tr("That game is open in another Puzzlebox window.")} : Result<>();
}

void Player::release(GameId game) {
    store_.keep([&store = store_, game](Database& database) { dropHold(database, *store.lock(), game); });
}

void Player::leave(GameId game) {
    store_.keep([&store = store_, game](Database& database) { takeOffBoard(database, *store.lock(), game); });
}

Player::Loader Player::loaderOf(GameId game) const {
    return [folder = store_.folder(), rulebooks = store_.rulebooks(),
            game](const Job& job) -> Result<StoredGame> {
        const Connection own = openForReading(folder);
        Result<StoredGame> stored = Error();
        const Result<> wasRead =
            own.database->read([&] { stored = readGame(*own.database, rulebooks, game, job); });
        if (wasRead && stored)
            return stored;
        return Error{StoreText::tr("A stored game could not be read, and has been left as it is. %1")
                         .arg((wasRead ? stored.error() : wasRead.error()).message)};
    };
}

bool Player::save(const QString& board, const Playthrough& game, std::int64_t ms, GameEntry& entry,
                  bool puzzleIsNew) {
    GameId written = 0;
    const bool wrote = store_.write([&](Database& database) {
        written = writeOnBoard(database, *store_.lock(), id_, board, game, ms, entry, puzzleIsNew);
    });
    if (wrote)
        entry.id = written;
    return wrote;
}

void Player::saveLater(const QString& board, StoredGame game, bool leaves) {
    store_.keep([&store = store_, player = id_, board, leaves,
                 kept = std::make_shared<const StoredGame>(std::move(game))](Database& database) {
        const Playthrough& played = kept->playthrough;
        const GameId written =
            writeOnBoard(database, *store.lock(), player, board, played, played.ms, kept->entry, true);
        (leaves ? takeOffBoard : dropHold)(database, *store.lock(), written);
    });
}

bool Player::has(GameId game) const {
    return store_.value("SELECT " + rowOfGame, {game}).isValid();
}

bool Player::wasPlayedAgain(GameId game) const {
    const QVariant row = store_.value("SELECT " + rowOfGame, {game});
    return store_
        .value("SELECT 1 FROM puzzles WHERE game_id > ? AND puzzle = (SELECT puzzle FROM puzzles "
               "WHERE game_id = ?) LIMIT 1",
               {row, row})
        .isValid();
}

Result<> Player::remove(std::optional<GameId> game) {
    bool someHeld = false;
    const bool wrote = store_.write([&](Database& database) {
        dropDeadHolds(database, *store_.lock());
        const QString chosen = game ? "uid = ?" : "player_id = ? AND sequence IS NOT NULL";
        const QVariant value = game.value_or(id_);
        database.run("DELETE FROM games WHERE id NOT IN (SELECT game_id FROM holds WHERE holder <> ?) AND " +
                         chosen,
                     {store_.lock()->holder(), value});
        someHeld = database.value("SELECT 1 FROM games WHERE " + chosen, {value}).isValid();
    });
    if (!wrote)
        return Error{StoreText::tr("Nothing was deleted, because the store cannot be written.")};
    emit store_.gamesRemoved();
    return someHeld ? Error{StoreText::tr("A game that is open in another Puzzlebox window was kept.")}
                    : Result<>();
}

const std::map<int, int>& Player::journey() {
    store_.forEachRow("SELECT level, stars FROM journey WHERE player_id = ?", {id_},
                      [this](const QSqlQuery& row) {
                          int& stars = journey_[row.value(0).toInt()];
                          stars = std::max(stars, row.value(1).toInt());
                      });
    return journey_;
}

void Player::winJourneyLevel(int level, int stars) {
    if (journey_.contains(level) && journey_[level] >= stars)
        return;
    journey_[level] = stars;
    keepJourney({{level, stars}});
}

void Player::keepJourney(const std::map<int, int>& levels) {
    store_.keep([player = id_, levels](Database& database) {
        for (const auto& [level, stars] : levels)
            writeJourneyStars(database, player, level, stars);
    });
}

} // namespace puzzlebox
