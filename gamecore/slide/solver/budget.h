#pragma once

#include "gamecore/base/job.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

namespace puzzlebox::slide {

/// For a search that may return a solution however long.
constexpr int anyLength = std::numeric_limits<int>::max();

/// How many positions a search may look at. Counting them, and not seconds, makes results repeat.
class Budget {
public:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    explicit Budget(std::int64_t nodes = unlimited, Job job = {}) : limit_(nodes), job_(std::move(job)) {}

    /// Counts one position. False once the budget is used up or the job is cancelled.
    bool spend() {
        constexpr std::int64_t pollEvery = 4096;
        if (spent_ % pollEvery == 0)
            poll();
        return ++spent_ <= limit_;
    }

    /// From now on the job hears how much of about this many more positions has been spent.
    void expect(std::int64_t nodes) { expected_ = spent_ + nodes; }

    bool isExpecting() const { return expected_ > 0; }

    bool ranOut() const { return spent_ > limit_ || job_.cancelled(); }
    std::int64_t spent() const { return spent_; }
    std::int64_t left() const { return std::max<std::int64_t>(limit_ - spent_, 0); }
    const Job& job() const { return job_; }

private:
    void poll() {
        if (isExpecting())
            job_.report(std::min(static_cast<double>(spent_) / static_cast<double>(expected_), 0.99));
        if (job_.cancelled())
            limit_ = 0;
    }

    std::int64_t spent_ = 0;
    std::int64_t expected_ = 0;
    std::int64_t limit_;
    Job job_;
};

} // namespace puzzlebox::slide
