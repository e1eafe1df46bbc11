#include "app/players/recorder.h"

#include "app/players/event_rows.h"
#include "app/players/records.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonDocument>

namespace puzzlebox {
namespace {

// The clock and the pointer are written this often, and a failed write is tried again this late.
constexpr int laterMs = 2000;

QString textOf(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

/// Games that have the same attachment share one copy of it.
void writePuzzle(Database& database, GameId id, const Recipe& recipe, QJsonObject puzzle) {
    const QString recipeText = textOf(recipe.toJson(puzzle));
    QVariant hash;
    if (const QString field = attachmentKey(puzzle); !field.isEmpty()) {
        const QString value = puzzle.take(field).toString();
        hash = QCryptographicHash::hash((field + value).toUtf8(), QCryptographicHash::Sha256);
        database.run("INSERT OR IGNORE INTO attachments VALUES (?, ?, ?)", {hash, field, value});
    }
    database.run("REPLACE INTO puzzles VALUES (?, ?, ?, ?)", {id, recipeText, textOf(puzzle), hash});
}

} // namespace

Recorder::Recorder(Store& store, Session& session, std::optional<GameId> id)
    : store_(store), session_(session) {
    laterSave_.setSingleShot(true);
    laterSave_.setInterval(laterMs);
    connect(&laterSave_, &QTimer::timeout, this, &Recorder::save);
    connect(&session, &Session::logged, this, &Recorder::onLogged);
    connect(&session, &Session::dealt, this, [this] { puzzleSaved_ = false; });
    connect(&session, &Session::stateChanged, this, [this] {
        if (!failing_)
            save();
    });
    connect(&session, &Session::leaving, this, [this] {
        saveAndMeasure();
        if (id_)
            store_.leave(*id_);
    });
    connect(&session, &Session::loaded, this, [this] { attach(std::exchange(resuming_, {}), false); });
    connect(&store, &Store::gamesRemoved, this, &Recorder::checkStillStored);
    connect(&store, &Store::replaced, this, [this] { attach({}, session_.history().hasStarted()); });
    attach(id, false);
}

Recorder::~Recorder() {
    saveAndMeasure();
}

void Recorder::load(Playthrough game, std::optional<GameId> id) {
    resuming_ = id;
    session_.load(std::move(game));
}

void Recorder::attach(std::optional<GameId> id, bool hasOwnMove) {
    id_ = id;
    hasOwnMove_ = hasOwnMove;
    savedEvents_ = id ? session_.history().events().size() : 0;
    puzzleSaved_ = id.has_value();
    measured_ = id && (session_.score().status == Status::Won || session_.game().status() != Status::Playing);
    removed_ = false;
    save();
}

void Recorder::onLogged() {
    const std::vector<Event>& events = session_.history().events();
    hasOwnMove_ = hasOwnMove_ || events.back().changesBoard();
    // A lost game can be played on, and its figures must keep up with its time and steps.
    if (events.back().changesBoard() && session_.score().status == Status::Lost)
        measured_ = false;
    if (!failing_ && events.back().kind != Event::Kind::Pointer)
        save();
    else if (!laterSave_.isActive())
        laterSave_.start();
}

// Measuring reads the whole log, so it waits for an end or for the player to leave.
void Recorder::save() {
    write(session_.game().status() != Status::Playing);
}

void Recorder::saveAndMeasure() {
    write(true);
}

void Recorder::write(bool mayMeasure) {
    if (removed_)
        return;
    const History& history = session_.history();
    const bool measures = mayMeasure && !measured_ && session_.score().status != Status::Playing;
    GameId id = 0;
    failing_ = !store_.write([&](Database& database) {
        id = id_ ? *id_ : insertGame(database);
        if (!puzzleSaved_)
            writePuzzle(database, id, session_.recipe(), history.game().puzzle());
        writeEvents(database, id, history, savedEvents_);
        updateGame(database, id);
        if (measures)
            database.run("UPDATE games SET figures = ? WHERE id = ?",
                         {textOf(session_.rules().measure(history)), id});
    });
    if (!failing_) {
        id_ = id;
        savedEvents_ = history.events().size();
        puzzleSaved_ = true;
        measured_ = measured_ || measures;
    }
    if (failing_ || session_.isClockRunning())
        laterSave_.start();
    else
        laterSave_.stop();
}

GameId Recorder::insertGame(Database& database) const {
    const Playthrough& game = session_.playthrough();
    database.run("INSERT INTO games (game, level, origin) VALUES (?, ?, ?)",
                 {game.rules->key(), game.rules->category(game.recipe).key, static_cast<int>(game.origin)});
    const GameId id = database.value("SELECT last_insert_rowid()").toLongLong();
    database.run("INSERT INTO holds VALUES (?, ?)", {id, store_.seat()});
    return id;
}

void Recorder::updateGame(Database& database, GameId id) const {
    const Score score = session_.score();
    database.run("UPDATE games SET clock = ?, status = ?, ms = ?, steps = ?, assisted = ?, ranked = ?, "
                 "origin = ? WHERE id = ?",
                 {static_cast<qint64>(session_.elapsedMs()), statusKey(score.status),
                  static_cast<qint64>(score.ms), score.steps, score.assisted,
                  session_.playthrough().canSetRecord(), static_cast<int>(session_.playthrough().origin),
                  id});
    // No two games share a start, so the order of play survives a system clock that is set back.
    if (hasOwnMove_ && session_.playthrough().origin != Origin::Imported)
        database.run("UPDATE games SET started = max(?, (SELECT ifnull(max(started), 0) + 1 FROM games)) "
                     "WHERE id = ? AND started IS NULL",
                     {QDateTime::currentMSecsSinceEpoch(), id});
    database.run(
        "INSERT INTO shown VALUES (?, ?) ON CONFLICT (game) DO UPDATE SET game_id = excluded.game_id "
        "WHERE game_id <> excluded.game_id",
        {session_.rules().key(), id});
}

void Recorder::checkStillStored() {
    bool stored = true;
    if (id_)
        store_.read([&](Database& database) {
            stored = database.value("SELECT 1 FROM games WHERE id = ?", {*id_}).isValid();
        });
    if (stored)
        return;
    id_.reset();
    removed_ = true;
    emit gameRemoved();
}

} // namespace puzzlebox
