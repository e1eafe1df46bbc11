#include "gamecore/play/history.h"

namespace puzzlebox {
namespace {

std::optional<Change> playOn(Game& game, Move move) {
    std::optional<Change> change = game.play(move);
    if (change && game.status() != Status::Playing)
        change->cue = game.status() == Status::Won ? Cue::Win : Cue::Loss;
    return change;
}

Change takeBackOn(Game& game) {
    Change change = game.takeBack();
    change.cue = Cue::Undo;
    return change;
}

} // namespace

History::History(GamePtr game) : game_(std::move(game)) {
    if (game_->hasBegun())
        startMs_ = 0;
}

Score History::score(std::int64_t ms) const {
    return firstEnd_.value_or(Score{Status::Playing, playedMs(ms), steps_, assisted_});
}

std::optional<Change> History::append(const Event& event) {
    auto change = event.ms >= lastMs() ? apply(event) : std::nullopt;
    if (!change)
        return std::nullopt;
    events_.push_back(event);
    if (!startMs_ && game_->hasBegun())
        startMs_ = event.ms;
    if (!firstEnd_ && game_->status() != Status::Playing) {
        firstEnd_ = Score{game_->status(), playedMs(event.ms), steps_, assisted_};
        eventsToFirstEnd_ = events_.size();
    }
    return change;
}

std::optional<Change> History::apply(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Move: {
        auto change = playOn(*game_, event.move);
        if (change) {
            standing_.push_back(event.move);
            undone_.clear();
            steps_ += change->steps;
        }
        return change;
    }
    case Event::Kind::Undo:
        if (!canUndo())
            return std::nullopt;
        assisted_ = assisted_ || game_->status() == Status::Lost;
        undone_.push_back(standing_.back());
        standing_.pop_back();
        return takeBackOn(*game_);
    case Event::Kind::Redo:
        if (!canRedo())
            return std::nullopt;
        standing_.push_back(undone_.back());
        undone_.pop_back();
        return playOn(*game_, standing_.back());
    case Event::Kind::Assist: assisted_ = true; return Change{};
    case Event::Kind::Pointer: return Change{};
    }
    return std::nullopt;
}

History History::copy() const {
    History same(game_->copy());
    same.events_ = events_;
    same.standing_ = standing_;
    same.undone_ = undone_;
    same.steps_ = steps_;
    same.assisted_ = assisted_;
    same.startMs_ = startMs_;
    same.firstEnd_ = firstEnd_;
    same.eventsToFirstEnd_ = eventsToFirstEnd_;
    return same;
}

History History::replayed(size_t count, GamePtr puzzle, const Job& job) const {
    History copy(puzzle ? std::move(puzzle) : game_->restarted());
    for (size_t index = 0; index < count && !job.cancelled(); ++index)
        copy.append(events_[index]);
    return copy;
}

} // namespace puzzlebox
