#pragma once

#include <QByteArray>
#include <atomic>

namespace puzzlebox::testing {

/// Follows the jobs of the workers with one name, and holds each at both its ends.
/// Its atomics are relaxed, so that they order nothing and hide no race from the thread sanitizer.
class JobWatch {
public:
    /// It lets the first `earlier` jobs by. No job may be running as a watch is made.
    explicit JobWatch(const char* worker, int earlier = 0);
    ~JobWatch();
    Q_DISABLE_COPY_MOVE(JobWatch)

    bool waitForJob() const;
    bool waitForEnd() const;

    void letBegin() { mayBegin_.store(true, relaxed); }
    void letEnd() { mayEnd_.store(true, relaxed); }

    /// Whether a job has begun and not yet handed in its answer.
    bool isInFlight() const { return inFlight_.load(relaxed) > 0; }
    bool isWorking() const { return working_.load(relaxed) > 0; }

private:
    static constexpr auto relaxed = std::memory_order_relaxed;
    static constexpr int patienceMs = 240'000;
    static inline JobWatch* current = nullptr;

    void follow(const char* worker, bool begins);

    const char* worker_;
    std::atomic<int> earlier_;
    std::atomic<bool> mayBegin_;
    std::atomic<bool> mayEnd_;
    std::atomic<int> inFlight_;
    std::atomic<int> working_;
};

} // namespace puzzlebox::testing
