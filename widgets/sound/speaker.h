#pragma once

#include "widgets/sound/mixer.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace puzzlebox {

/// The thread that opens the audio device and plays on it, so that no frame waits for either.
class Speaker {
public:
    using Opener = std::function<std::unique_ptr<Mixer>()>;

    explicit Speaker(Opener open);
    ~Speaker();

    /// The one for the computer's own device. It lasts from the first call until the application ends.
    static Speaker& shared();

    /// Returns at once. `Cue::None` only gets the device ready.
    void play(Cue cue);

private:
    using Time = std::chrono::steady_clock;

    void run(const Opener& open);

    std::mutex mutex_;
    std::condition_variable asked_;
    std::optional<Cue> next_;
    Time::time_point askedAt_;
    bool isEnding_ = false;
    std::thread thread_;
};

} // namespace puzzlebox
