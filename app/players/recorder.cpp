#include "app/players/recorder.h"

#include <QDateTime>

namespace puzzlebox {

Recorder::Recorder(Player& player, QString board, Session& session, GameEntry entry)
    : player_(player), board_(std::move(board)), session_(session) {
    // Between moves, the clock and the pointer are written this often.
    laterSave_.setInterval(2000);
    laterSave_.setSingleShot(true);
    connect(&laterSave_, &QTimer::timeout, this, &Recorder::save);

    connect(&session, &Session::logged, this, &Recorder::onLogged);
    connect(&session, &Session::aboutToPlay, this, &Recorder::adoptHelp);
    connect(&session, &Session::dealt, this, [this] { puzzleIsNew_ = true; });
    // The move that ends a game has been written already.
    connect(&session, &Session::stateChanged, this, [this] {
        if (session_.game().status() == Status::Playing)
            save();
    });
    connect(&session, &Session::leaving, this, [this] { finish(true); });
    connect(&session, &Session::loaded, this,
            [this] { attach(std::exchange(nextEntry_, {}).value_or(GameEntry())); });
    connect(&player.store(), &Store::catchingUp, this, &Recorder::save);
    connect(&player.store(), &Store::gamesRemoved, this, [this] {
        removed_ = !player_.has(entry_.id);
        if (removed_)
            emit gameRemoved();
    });
    attach(std::move(entry));
}

Recorder::~Recorder() {
    finish(false);
}

void Recorder::load(StoredGame game) {
    nextEntry_ = std::move(game.entry);
    session_.load(std::move(game.playthrough));
}

void Recorder::attach(GameEntry entry) {
    entry_ = std::move(entry);
    measured_ = false;
    removed_ = false;
    sharedHelp_ = false;
    save();
}

void Recorder::onLogged() {
    const Event& event = session_.history().events().back();
    // A game is listed from the player's first move; a file's moves are not that.
    const bool mayList = session_.playthrough().origin != Origin::Imported;
    const bool starts = event.changesBoard() && mayList && !entry_.started;
    if (starts)
        entry_.started = QDateTime::currentMSecsSinceEpoch();
    if (event.kind != Event::Kind::Pointer)
        save();
    else if (!laterSave_.isActive())
        laterSave_.start();
    if (session_.history().isAssisted() && !std::exchange(sharedHelp_, true))
        player_.markSamePuzzle(entry_.id, Player::Insight::Help);
    else if (starts && session_.playthrough().origin != Origin::Fresh)
        player_.markSamePuzzle(entry_.id, Player::Insight::Practice);
}

// Before the move, since that may be the one that wins.
void Recorder::adoptHelp() {
    if (!session_.wouldCount(Help::Solution) || !player_.isMarkedAsHelped(entry_.id))
        return;
    sharedHelp_ = true;
    session_.helped(Help::Solution);
}

// Measuring reads the whole log, so it waits for an end or for the player to leave.
void Recorder::save() {
    write(session_.game().status() != Status::Playing);
}

bool Recorder::write(bool mayMeasure) {
    if (removed_)
        return true;
    const bool ends = mayMeasure && !measured_ && session_.score().status != Status::Playing;
    if (ends) {
        entry_.figures = session_.rules().measure(session_.history());
        measured_ = true;
    }
    const bool wrote =
        player_.save(board_, session_.playthrough(), session_.elapsedMs(), entry_, puzzleIsNew_);
    puzzleIsNew_ = puzzleIsNew_ && !wrote;
    if (ends && wrote)
        emit ended(entry_.id);
    if (session_.isClockRunning())
        laterSave_.start();
    else
        laterSave_.stop();
    return wrote;
}

void Recorder::finish(bool leaves) {
    const bool isDropped = leaves && !entry_.started;
    if (!write(true) && !isDropped)
        player_.saveLater(board_, {session_.snapshot(), entry_}, leaves);
    else if (leaves)
        player_.leave(entry_.id);
    else
        player_.release(entry_.id);
}

} // namespace puzzlebox
