#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace puzzlebox {

/// Milliseconds from any fixed moment; it never runs backwards.
using Clock = std::function<std::int64_t()>;

inline std::int64_t steadyMilliseconds() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count();
}

class Stopwatch {
public:
    explicit Stopwatch(Clock clock) : clock_(std::move(clock)) {}

    bool isRunning() const { return running_; }
    std::int64_t ms() const { return banked_ + (running_ ? clock_() - since_ : 0); }

    void setRunning(bool running) {
        if (running == running_)
            return;
        set(ms());
        running_ = running;
    }

    void set(std::int64_t ms) {
        banked_ = ms;
        since_ = clock_();
    }

private:
    Clock clock_;
    std::int64_t banked_ = 0;
    std::int64_t since_ = 0;
    bool running_ = false;
};

} // namespace puzzlebox
