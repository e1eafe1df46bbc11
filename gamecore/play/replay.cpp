#include "gamecore/play/replay.h"

namespace puzzlebox {
namespace {

// So many events are played at once in a small part of a frame.
constexpr size_t fewEvents = 500;

} // namespace

Replay::Replay(Playthrough played)
    : played_(std::make_shared<const Playthrough>(std::move(played))), session_(played_->restarted()),
      stops_{0} {
    session_.markAsReplay();
    for (size_t index = 0; index < events().size(); ++index)
        if (events()[index].changesBoard())
            stops_.push_back(index + 1);
}

int Replay::position() const {
    return positionAt(wanted_);
}

std::int64_t Replay::ms() const {
    return wanted_ == 0 ? 0 : events()[wanted_ - 1].ms;
}

std::int64_t Replay::nextEventMs() const {
    return wanted_ < events().size() ? events()[wanted_].ms : played_->history.lastMs();
}

int Replay::positionAt(size_t eventCount) const {
    return static_cast<int>(std::ranges::upper_bound(stops_, eventCount) - stops_.begin()) - 1;
}

void Replay::seek(int position) {
    show(stops_[std::clamp(position, 0, length())]);
}

void Replay::playUntil(std::int64_t ms) {
    const auto due = std::ranges::upper_bound(events(), ms, {}, &Event::ms) - events().begin();
    if (!winder_.isBusy())
        show(std::max(static_cast<size_t>(due), wanted_));
}

void Replay::show(size_t eventCount) {
    wanted_ = eventCount;
    winder_.cancel();
    const size_t shown = session_.history().events().size();
    if (eventCount >= shown && eventCount - shown <= fewEvents)
        return session_.playBack(std::span(events()).first(eventCount).subspan(shown));
    const auto load = [this](History history) {
        session_.load({played_->rules, played_->recipe, Origin::Restarted, std::move(history)});
    };
    if (eventCount <= fewEvents)
        return load(played_->history.replayed(eventCount));
    winder_.run([played = played_,
                 eventCount](const Job& job) { return played->history.replayed(eventCount, {}, job); },
                load);
    winder_.waitBriefly(std::chrono::milliseconds(5));
}

} // namespace puzzlebox
