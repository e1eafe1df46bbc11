#include "app/players/player.h"

#include "app/players/json_column.h"
#include "app/players/play_settings.h"
#include "app/players/roster.h"
#include "gamecore/base/text.h"

namespace puzzlebox {
namespace {

const QString rowOfGame = "(SELECT id FROM games WHERE uid = ?)";

const QString holderOfGame = "SELECT holder FROM holds WHERE game_id = " + rowOfGame;

/// The condition that a row of `games` has the puzzle of a game, however it looks. It takes that game's id
/// twice.
QString hasPuzzleOf(const Store& store) {
    // Parsing is slow, so only a puzzle that seems to have a look is parsed.
    QString bare = "puzzle";
    for (const Rulebook* rules : store.rulebooks())
        for (const Option& option : rules->options())
            if (option.place == Option::Place::View)
                bare = QStringLiteral(
                           "iif(instr(puzzle, '%2') AND json_valid(puzzle), json_remove(%1, '$.%2'), %1)")
                           .arg(bare, option.key);
    const QString puzzle = "(SELECT " + bare + " FROM puzzles WHERE game_id = %1)";
    return "game = (SELECT game FROM games WHERE uid = ?) AND " + puzzle.arg("games.id") + " = " +
           puzzle.arg(rowOfGame);
}

bool isAnotherWindow(const Store& store, const QVariant& holder) {
    const bool isThis = store.lock() != nullptr && holder == store.lock()->holder();
    return holder.isValid() && !isThis && WindowLock::isOpen(store.folder(), holder.toLongLong());
}

void takeHold(Database& database, const Store& store, GameId game) {
    database.run("REPLACE INTO holds SELECT id, ? FROM games WHERE uid = ?", {store.lock()->holder(), game});
}

void dropHold(Database& database, const Store& store, GameId game) {
    database.run("DELETE FROM holds WHERE holder = ? AND game_id = " + rowOfGame,
                 {store.lock()->holder(), game});
}

void dropDeadHolds(Database& database, const Store& store) {
    QVariantList holders;
    database.run("SELECT DISTINCT holder FROM holds WHERE holder <> ?", {store.lock()->holder()},
                 [&](const QSqlQuery& row) { holders << row.value(0); });
    for (const QVariant& holder : holders)
        if (!isAnotherWindow(store, holder))
            database.run("DELETE FROM holds WHERE holder = ?", {holder});
}

void takeOffBoard(Database& database, const Store& store, GameId game) {
    if (isAnotherWindow(store, database.value(holderOfGame, {game})))
        return;
    database.run("UPDATE games SET status = 'abandoned' WHERE uid = ? AND status = 'playing'", {game});
    database.run("DELETE FROM holds WHERE game_id = " + rowOfGame, {game});
    database.run("DELETE FROM shown WHERE game_id = " + rowOfGame, {game});
    dropDeadHolds(database, store);
    database.run("DELETE FROM games WHERE sequence IS NULL AND id NOT IN (SELECT game_id FROM holds UNION "
                 "SELECT game_id FROM shown)");
}

/// Gives the id that the game was written under.
GameId writeOnBoard(Database& database, const Store& store, PlayerId player, const QString& board,
                    const Playthrough& game, std::int64_t ms, GameEntry entry, bool puzzleIsNew) {
    const QVariant holder = database.value(holderOfGame, {entry.id});
    const bool isHeld = holder == store.lock()->holder();
    if (!isHeld && (isAnotherWindow(store, holder) || !isStoredStartOf(database, entry.id, game.history)))
        entry.id = newGameId();
    markShown(database, player, board, writeGame(database, player, game, entry, ms, puzzleIsNew));
    if (!isHeld)
        takeHold(database, store, entry.id);
    return entry.id;
}

} // namespace

Player::Player(Store& store, PlayerId id) : Player(store, Roster(store).of(id)) {}

Player::Player(Store& store, Profile profile) : store_(store), id_(profile.id), profile_(std::move(profile)) {
    standInStore();
    store.restOn(footing_);
    journey();
    store.read([this](Database& database) { settings_ = readPlaySettings(database, id_); });
    connect(&store, &Store::catchingUp, this, &Player::catchUp);
    connect(&store, &Store::playersChanged, this, [this] {
        profile_ = Roster(store_).of(id_);
        standInStore();
    });
}

void Player::standInStore() {
    *footing_ = [profile = profile_](Database& database) { writeProfile(database, profile); };
}

// A store that is new after the folder was removed has lost the Journey and the settings too.
void Player::catchUp() {
    keepJourney(journey_);
    store_.keep([player = id_, settings = settings_](Database& database) {
        const QVariantMap stored = readPlaySettings(database, player);
        for (const auto& [key, value] : settings.asKeyValueRange())
            if (!stored.contains(key))
                writePlaySetting(database, player, key, value);
    });
}

void Player::keepSetting(const QString& key, const QVariant& value) {
    if (settings_.value(key) == value)
        return;
    if (value.isValid())
        settings_[key] = value;
    else
        settings_.remove(key);
    store_.keep(
        [player = id_, key, value](Database& database) { writePlaySetting(database, player, key, value); });
}

std::optional<GameId> Player::holdLastShown(const QString& board) {
    if (const auto waiting = unsaved_[board].lock())
        return waiting->entry.id;
    const QVariant game = store_.value(
        "SELECT uid FROM shown JOIN games ON id = game_id WHERE shown.player_id = ? AND board = ?",
        {id_, board});
    return game.isValid() && hold(game.toLongLong()) ? std::optional(game.toLongLong()) : std::nullopt;
}

Recipe Player::lastShownRecipe(const QString& board) const {
    const QVariant json = store_.value(
        "SELECT recipe FROM shown JOIN puzzles USING (game_id) WHERE player_id = ? AND board = ?",
        {id_, board});
    return Recipe::fromJson(jsonObject(json));
}

Result<> Player::hold(GameId game) {
    bool isTaken = false;
    const bool wrote = store_.write([&](Database& database) {
        isTaken = isAnotherWindow(store_, database.value(holderOfGame, {game}));
        if (!isTaken)
            takeHold(database, store_, game);
    });
    if (!wrote)
        isTaken = isAnotherWindow(store_, store_.value(holderOfGame, {game}));
    return isTaken ? Error{StoreText::tr("That game is open in another Puzzlebox window.")} : Result<>();
}

void Player::release(GameId game) {
    store_.keep([&store = store_, game](Database& database) { dropHold(database, store, game); });
}

void Player::leave(GameId game) {
    store_.keep([&store = store_, game](Database& database) { takeOffBoard(database, store, game); });
}

Player::Loader Player::loaderOf(GameId game) const {
    for (const auto& [board, unsaved] : unsaved_)
        if (const auto waiting = unsaved.lock(); waiting && waiting->entry.id == game)
            return [waiting](const Job&) { return StoredGame{waiting->playthrough.copy(), waiting->entry}; };
    return [folder = store_.folder(), damage = store_.damageFlag(), rulebooks = store_.rulebooks(),
            game](const Job& job) -> Result<StoredGame> {
        const Connection own = openForReading(folder);
        Result<StoredGame> stored = Error();
        const Result<> wasRead =
            own.database->read([&] { stored = readGame(*own.database, rulebooks, game, job); });
        if (wasRead && stored)
            return stored;
        if (own.database->isDamaged())
            *damage = true;
        return Error{StoreText::tr("A stored game could not be read, and has been left as it is. %1")
                         .arg((wasRead ? stored.error() : wasRead.error()).message)};
    };
}

bool Player::save(const QString& board, const Playthrough& game, std::int64_t ms, GameEntry& entry,
                  bool puzzleIsNew) {
    GameId written = 0;
    const bool wrote = store_.write([&](Database& database) {
        written = writeOnBoard(database, store_, id_, board, game, ms, entry, puzzleIsNew);
    });
    if (wrote)
        entry.id = written;
    return wrote;
}

void Player::saveLater(const QString& board, StoredGame game, bool leaves) {
    const auto kept = std::make_shared<const StoredGame>(std::move(game));
    unsaved_[board] = leaves ? nullptr : kept;
    store_.keep([&store = store_, player = id_, board, leaves, kept](Database& database) {
        const Playthrough& played = kept->playthrough;
        const GameId written =
            writeOnBoard(database, store, player, board, played, played.ms, kept->entry, true);
        (leaves ? takeOffBoard : dropHold)(database, store, written);
    });
}

Result<> Player::markHelped(GameId game) {
    if (const Result<> held = hold(game); !held)
        return held.error();
    store_.keep([game](Database& database) { writeHelp(database, game); });
    release(game);
    return {};
}

bool Player::has(GameId game) const {
    return store_.value("SELECT " + rowOfGame, {game}).isValid();
}

bool Player::wasPlayedAgain(GameId game) const {
    const QVariant row = store_.value("SELECT " + rowOfGame, {game});
    return store_
        .value("SELECT 1 FROM games WHERE id > ? AND +player_id = ? AND " + hasPuzzleOf(store_) + " LIMIT 1",
               {row, id_, game, game})
        .isValid();
}

// Older games are left to `wasPlayedAgain`, so that this costs the same however many there are.
void Player::markSamePuzzle(GameId game, Insight insight) {
    const QString among =
        insight == Insight::Help
            ? QStringLiteral("status IN ('playing', 'abandoned')")
            : QStringLiteral("status = 'playing' AND origin = %1").arg(static_cast<int>(Origin::Fresh));
    const QString sql =
        "UPDATE games SET assisted = 1 WHERE id IN (SELECT game_id FROM shown UNION SELECT game_id FROM "
        "holds UNION SELECT * FROM (SELECT id FROM games ORDER BY id DESC LIMIT 20)) AND uid <> ? AND "
        "+player_id = ? AND NOT assisted AND " +
        among + " AND " + hasPuzzleOf(store_);
    store_.keep(
        [sql, game, player = id_](Database& database) { database.run(sql, {game, player, game, game}); });
}

bool Player::isMarkedAsHelped(GameId game) const {
    return store_.value("SELECT assisted FROM games WHERE uid = ?", {game}).toBool();
}

Result<> Player::remove(std::optional<GameId> game) {
    bool someHeld = false;
    const bool wrote = store_.write([&](Database& database) {
        dropDeadHolds(database, store_);
        const QString chosen = game ? "uid = ?" : "player_id = ? AND sequence IS NOT NULL";
        const QVariant value = game.value_or(id_);
        database.run("DELETE FROM games WHERE id NOT IN (SELECT game_id FROM holds WHERE holder <> ?) AND " +
                         chosen,
                     {store_.lock()->holder(), value});
        someHeld = database.value("SELECT 1 FROM games WHERE " + chosen, {value}).isValid();
    });
    if (!wrote)
        return Error{StoreText::tr("Nothing was deleted, because nothing can be saved just now.")};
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
