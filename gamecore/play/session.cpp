#include "gamecore/play/session.h"

#include "gamecore/base/worker.h"

namespace puzzlebox {
namespace {

// A deal this quick is shown in the frame of the click that asked for it.
constexpr std::chrono::milliseconds dealPatience{20};

void merge(std::optional<Change>& total, std::optional<Change> part) {
    if (!total) {
        total = std::move(part);
    } else if (part) {
        total->cells.insert(total->cells.end(), part->cells.begin(), part->cells.end());
        total->steps += part->steps;
        total->cue = std::max(total->cue, part->cue);
    }
}

} // namespace

Session::Session(Playthrough first, Clock clock)
    : current_(std::move(first)), stopwatch_(std::move(clock)), dealer_(new Worker("deal", this)) {
    stopwatch_.set(std::max(current_.ms, history().lastMs()));
    connect(dealer_, &Worker::progressed, this, &Session::dealProgressed);
}

Playthrough Session::snapshot() const {
    Playthrough copy = current_.copy();
    copy.ms = elapsedMs();
    return copy;
}

bool Session::isDealing() const {
    return dealer_->isBusy();
}

void Session::load(Playthrough next) {
    emit leaving();
    dealer_->cancel();
    waiting_.clear();
    paused_ = false;
    current_ = std::move(next);
    stopwatch_.set(std::max(current_.ms, history().lastMs()));
    updateClock();
    emit loaded();
    emit stateChanged();
}

void Session::play(std::span<const Move> moves) {
    if (paused_)
        return;
    if (isDealing()) {
        waiting_.insert(waiting_.end(), moves.begin(), moves.end());
        return;
    }
    if (!moves.empty())
        emit aboutToPlay();
    std::optional<Change> total;
    Dealer dealer;
    const std::int64_t now = elapsedMs();
    for (; !moves.empty(); moves = moves.subspan(1)) {
        dealer = game().dealerFor(moves.front());
        if (dealer)
            break;
        merge(total, current_.history.append({Event::Kind::Move, now, moves.front()}));
    }
    if (total)
        announce(*total);
    if (dealer)
        deal(std::move(dealer), moves);
}

void Session::deal(Dealer dealer, std::span<const Move> moves) {
    waiting_.assign(moves.begin(), moves.end());
    dealer_->run(std::move(dealer), [this](Result<GamePtr> puzzle) {
        const std::vector<Move> waited = std::exchange(waiting_, {});
        if (puzzle) {
            current_.history = history().replayed(history().events().size(), std::move(*puzzle));
            emit dealt();
            play(waited);
        }
        updateClock();
        emit stateChanged();
        if (!puzzle)
            emit dealFailed(puzzle.error().message);
    });
    dealer_->waitBriefly(dealPatience);
    if (isDealing()) {
        updateClock();
        emit stateChanged();
    }
}

void Session::cancelDeal() {
    dealer_->cancel();
    waiting_.clear();
    updateClock();
    emit stateChanged();
}

void Session::undo() {
    if (isDealing())
        cancelDeal();
    else
        log({Event::Kind::Undo});
}

void Session::redo() {
    if (!isDealing())
        log({Event::Kind::Redo});
}

void Session::helped(Help help) {
    if (wouldCount(help))
        log({Event::Kind::Assist});
}

bool Session::wouldCount(Help help) const {
    return !isReplay_ && !history().isAssisted() && game().status() != Status::Won && game().isHelpedBy(help);
}

void Session::track(Pointer pointer) {
    // Hovering over an untouched board is not yet part of a game.
    if (takesMoves() && (history().hasStarted() || pointer.action != Pointer::Action::Move)) {
        current_.history.append({Event::Kind::Pointer, elapsedMs(), {}, pointer});
        emit logged();
    }
}

void Session::log(Event event) {
    // A pause holds the board still, but help given during one is help all the same.
    if (paused_ && event.changesBoard())
        return;
    event.ms = elapsedMs();
    if (const auto change = current_.history.append(event))
        announce(*change);
}

void Session::playBack(std::span<const Event> events) {
    std::optional<Change> total;
    for (const Event& event : events)
        merge(total, current_.history.append(event));
    stopwatch_.set(history().lastMs());
    if (total)
        announce(*total);
}

void Session::announce(const Change& change) {
    const bool wasRunning = isClockRunning();
    updateClock();
    // The clock of a finished game reads the time of its last move, not of this bookkeeping.
    if (wasRunning && game().status() != Status::Playing)
        stopwatch_.set(history().lastMs());
    current_.ms = elapsedMs();
    emit logged();
    emit changed(change);
    if (wasRunning != isClockRunning())
        emit stateChanged();
}

void Session::setPaused(bool paused) {
    if (paused == paused_ || (paused && game().status() != Status::Playing))
        return;
    if (isDealing())
        cancelDeal();
    paused_ = paused;
    updateClock();
    emit stateChanged();
}

void Session::setShown(bool shown) {
    if (std::exchange(shown_, shown) == shown)
        return;
    updateClock();
    emit stateChanged();
}

void Session::updateClock() {
    stopwatch_.setRunning(shown_ && history().isTimed() && takesMoves() && !isDealing());
    current_.ms = elapsedMs();
}

} // namespace puzzlebox
