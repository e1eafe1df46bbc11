#pragma once

#include <functional>
#include <stop_token>

namespace puzzlebox {

/// Slow work's line to whoever asked for it. An empty Job never stops and reports to nobody.
struct Job {
    std::stop_token stop;
    std::function<void(double)> onProgress;

    bool cancelled() const { return stop.stop_requested(); }

    /// `share` runs from 0 to 1. It is cheap to call often.
    void report(double share) const {
        if (onProgress)
            onProgress(share);
    }
};

} // namespace puzzlebox
