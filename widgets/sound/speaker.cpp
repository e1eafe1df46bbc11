#include "widgets/sound/speaker.h"

#include <QCoreApplication>
#include <utility>

namespace puzzlebox {
namespace {

// Longer than any sound.
constexpr std::chrono::seconds silenceBeforePause{2};
// A sound that comes later than this belongs to nothing on the screen.
constexpr std::chrono::milliseconds latestSound{300};

} // namespace

Speaker::Speaker(Opener open) : thread_(&Speaker::run, this, std::move(open)) {}

Speaker::~Speaker() {
    std::unique_lock lock(mutex_);
    isEnding_ = true;
    lock.unlock();
    asked_.notify_one();
    thread_.join();
}

Speaker& Speaker::shared() {
    static std::optional<Speaker> one;
    if (!one) {
        one.emplace([] { return Mixer::open(Mixer::Output::Device); });
        qAddPostRoutine([] { one.reset(); });
    }
    return *one;
}

void Speaker::play(Cue cue) {
    const std::scoped_lock lock(mutex_);
    next_ = cue;
    askedAt_ = Time::now();
    asked_.notify_one();
}

void Speaker::run(const Opener& open) {
    std::unique_ptr<Mixer> mixer;
    bool isAwake = false;
    const auto isAsked = [this] { return next_ || isEnding_; };
    while (true) {
        std::unique_lock lock(mutex_);
        if (isAwake)
            asked_.wait_for(lock, silenceBeforePause, isAsked);
        else
            asked_.wait(lock, isAsked);
        if (isEnding_)
            return;
        const std::optional<Cue> cue = std::exchange(next_, std::nullopt);
        const Time::time_point deadline = askedAt_ + latestSound;
        lock.unlock();

        // Each waking looks for a device anew, since one may have been plugged in or pulled out.
        if (!std::exchange(isAwake, cue.has_value()) && !(mixer && mixer->resume())) {
            mixer.reset();
            mixer = open();
        }
        if (mixer && !cue)
            mixer->pause();
        else if (mixer && cue != Cue::None && Time::now() < deadline)
            mixer->play(*cue);
    }
}

} // namespace puzzlebox
