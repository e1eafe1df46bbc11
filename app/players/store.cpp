#include "app/players/store.h"

#include "app/games/catalog.h"
#include "app/players/event_rows.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

namespace puzzlebox {
namespace {

// This bounds what a power cut can lose.
constexpr int syncMs = 5000;

QJsonObject objectOf(const QVariant& text) {
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

/// A lock is stale once its process is gone, and never for its age.
std::unique_ptr<QLockFile> lockAt(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0);
    lock->tryLock();
    return lock;
}

} // namespace

Store::Store(const QString& dataDir) : path_(storePath(dataDir)) {
    syncTimer_.setSingleShot(true);
    syncTimer_.setInterval(syncMs);
    connect(&syncTimer_, &QTimer::timeout, this, [this] {
        // A second sync would find the log locked, and leave the latest moves off the disk.
        if (syncer_->isBusy())
            syncTimer_.start();
        else if (database_->access() == Database::Access::ReadWrite && !database_->isDamaged())
            syncer_->run(
                [path = path_](const Job&) {
                    syncStore(path);
                    return true;
                },
                [](bool) {});
    });
    open();
}

void Store::open() {
    syncer_.emplace("store sync");
    OpenedStore opened = openStore(path_, true);
    database_ = std::move(opened.database);
    trouble_ = std::move(opened.trouble);
    if (!trouble_)
        takeSeat();
}

QString Store::seatPath(int seat) const {
    return QFileInfo(path_).dir().filePath(QStringLiteral("window-%1.lock").arg(seat));
}

void Store::takeSeat() {
    seatLock_.reset();
    seat_ = 0;
    do
        seatLock_ = lockAt(seatPath(++seat_));
    while (seatLock_->error() == QLockFile::LockFailedError);
    write([this](Database& database) { database.run("DELETE FROM holds WHERE seat = ?", {seat_}); });
}

void Store::setTrouble(std::optional<Trouble> trouble) {
    const bool same =
        trouble.has_value() == trouble_.has_value() && (!trouble || trouble->kind == trouble_->kind);
    if (same)
        return;
    trouble_ = std::move(trouble);
    emit troubleChanged();
}

bool Store::read(const std::function<void(Database&)>& body) {
    const Failure failure = database_->read([&] { body(*database_); });
    if (failure && database_->isDamaged())
        setTrouble(troubleWith(path_, *database_, *failure));
    return !failure;
}

bool Store::write(const std::function<void(Database&)>& body) {
    const Failure failure = database_->write([&] { body(*database_); });
    if (database_->access() != Database::Access::ReadWrite)
        return !failure;
    setTrouble(failure ? std::optional(troubleWith(path_, *database_, *failure)) : std::nullopt);
    if (!syncTimer_.isActive())
        syncTimer_.start();
    return !failure;
}

void Store::releaseDeadHolds(Database& database) const {
    std::vector<int> seats;
    database.run("SELECT DISTINCT seat FROM holds WHERE seat <> ?", {seat_},
                 [&](const QSqlQuery& row) { seats.push_back(row.value(0).toInt()); });
    for (const int seat : seats)
        if (lockAt(seatPath(seat))->error() != QLockFile::LockFailedError)
            database.run("DELETE FROM holds WHERE seat = ?", {seat});
}

bool Store::isHeldElsewhere(Database& database, GameId id) const {
    releaseDeadHolds(database);
    return database.value("SELECT 1 FROM holds WHERE game_id = ? AND seat <> ?", {id, seat_}).isValid();
}

// Where nothing can be written there is nothing to mix up, so a failed hold still lets the game be played.
Failure Store::hold(GameId id) {
    if (database_->access() != Database::Access::ReadWrite)
        return {};
    bool taken = false;
    write([&](Database& database) {
        taken = isHeldElsewhere(database, id);
        if (!taken)
            database.run("REPLACE INTO holds SELECT id, ? FROM games WHERE id = ?", {seat_, id});
    });
    return taken ? Failure(Error{tr("That game is open in another Puzzlebox window.")}) : Failure();
}

std::optional<GameId> Store::holdLastShown(const Rulebook& rules) {
    QVariant id;
    read([&](Database& database) {
        id = database.value("SELECT game_id FROM shown WHERE game = ?", {rules.key()});
    });
    return id.isValid() && !hold(id.toLongLong()) ? std::optional(id.toLongLong()) : std::nullopt;
}

void Store::leave(GameId id) {
    write([id](Database& database) {
        database.run("UPDATE games SET status = 'abandoned' WHERE id = ? AND status = 'playing'", {id});
        database.run("DELETE FROM holds WHERE game_id = ?", {id});
        database.run("DELETE FROM shown WHERE game_id = ?", {id});
        database.run("DELETE FROM games WHERE started IS NULL AND id NOT IN (SELECT game_id FROM holds UNION "
                     "SELECT game_id FROM shown)");
    });
}

Result<Playthrough> Store::load(GameId id) {
    Result<Playthrough> game = Error{tr("It is no longer in the store.")};
    const bool wasRead = read([&](Database& database) {
        database.run(
            "SELECT puzzle, recipe, origin, clock, field, value FROM games JOIN puzzles ON game_id = id "
            "LEFT JOIN attachments ON hash = attachment WHERE id = ?",
            {id}, [&](const QSqlQuery& row) {
                QJsonObject puzzle = objectOf(row.value(0));
                if (!row.isNull(4))
                    puzzle[row.value(4).toString()] = row.value(5).toString();
                game = readSavedGame(rulebooks(), puzzle);
                if (!game)
                    return;
                if (const Recipe recipe = Recipe::fromJson(objectOf(row.value(1)), puzzle);
                    !game->rules->check(recipe))
                    game->recipe = recipe;
                game->origin = static_cast<Origin>(row.value(2).toInt());
                game->ms = row.value(3).toLongLong();
            });
        if (auto failure = game ? readEvents(database, id, game->history) : Failure())
            game = *failure;
    });
    if (!wasRead || !game)
        return Error{tr("A stored game could not be read, and has been left as it is. %1")
                         .arg(wasRead ? game.error().message : QString())
                         .trimmed()};
    return game;
}

bool Store::wasPlayedAgain(GameId id) {
    bool again = false;
    read([&](Database& database) {
        again = database
                    .value("SELECT 1 FROM puzzles WHERE game_id > ? AND puzzle = (SELECT puzzle FROM puzzles "
                           "WHERE game_id = ?) LIMIT 1",
                           {id, id})
                    .isValid();
    });
    return again;
}

Failure Store::remove(std::optional<GameId> id) {
    bool someHeld = false;
    const bool done = write([&](Database& database) {
        releaseDeadHolds(database);
        const QString chosen = id ? "id = ?" : "started IS NOT NULL";
        const QVariantList values = id ? QVariantList{*id} : QVariantList();
        database.run("DELETE FROM games WHERE id NOT IN (SELECT game_id FROM holds WHERE seat <> ?) AND " +
                         chosen,
                     QVariantList{seat_} + values);
        someHeld = database.value("SELECT 1 FROM games WHERE " + chosen, values).isValid();
    });
    if (!done)
        return Error{tr("Nothing was deleted, because the store cannot be written.")};
    emit gamesRemoved();
    return someHeld ? Failure(Error{tr("A game that is open in another Puzzlebox window was kept.")})
                    : Failure();
}

Failure Store::setAside() {
    syncer_.reset();
    database_.reset();
    const QString kept = path_ + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss");
    bool moved = true;
    for (const char* suffix : {"", "-wal", "-shm"})
        moved = moved && (!QFile::exists(path_ + suffix) || QFile::rename(path_ + suffix, kept + suffix));
    open();
    emit troubleChanged();
    emit replaced();
    return moved ? Failure()
                 : Error{tr("“%1” could not be renamed. Check that its folder is not read-only.").arg(path_)};
}

} // namespace puzzlebox
