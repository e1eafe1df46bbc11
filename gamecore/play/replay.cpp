#include "gamecore/play/replay.h"

namespace puzzlebox {

Replay::Replay(Playthrough played) : played_(std::move(played)), session_(played_.restarted()), stops_{0} {
    const std::vector<Event>& events = played_.history.events();
    for (size_t index = 0; index < events.size(); ++index)
        if (events[index].changesBoard())
            stops_.push_back(index + 1);
}

int Replay::position() const {
    return shownEvents() == 0 ? 0 : positionAfter(shownEvents() - 1);
}

std::int64_t Replay::nextEventMs() const {
    const std::vector<Event>& events = played_.history.events();
    return shownEvents() < events.size() ? events[shownEvents()].ms : played_.history.lastMs();
}

int Replay::positionAfter(size_t event) const {
    return static_cast<int>(std::ranges::upper_bound(stops_, event + 1) - stops_.begin()) - 1;
}

void Replay::seek(int position) {
    show(stops_[std::clamp(position, 0, length())]);
}

void Replay::playUntil(std::int64_t ms) {
    const std::vector<Event>& events = played_.history.events();
    const auto due =
        static_cast<size_t>(std::ranges::upper_bound(events, ms, {}, &Event::ms) - events.begin());
    show(std::max(due, shownEvents()));
}

void Replay::show(size_t eventCount) {
    if (eventCount < shownEvents())
        session_.load(
            {played_.rules, played_.recipe, Origin::Restarted, played_.history.replayed(eventCount)});
    else
        session_.playBack(std::span(played_.history.events()).first(eventCount).subspan(shownEvents()));
}

} // namespace puzzlebox
