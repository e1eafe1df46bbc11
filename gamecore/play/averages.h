#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace puzzlebox {

/// The time of an attempt that was not finished, and of an average with too many of those.
constexpr std::int64_t notFinished = std::numeric_limits<std::int64_t>::max();

/// The mean of `count` attempts in a row, as competitions reckon it: without the quickest and the slowest
/// twentieth, rounded up. In milliseconds.
struct Average {
    int count = 0;
    std::int64_t current = notFinished;
    std::int64_t best = notFinished;
    bool isNewBest = false; ///< The current one beat all before it.

    friend bool operator==(const Average&, const Average&) = default;
};

/// Of 5, 12, 50 and 100, as far as there are that many attempts. The oldest is first.
std::vector<Average> averagesOf(std::span<const std::int64_t> attempts);

} // namespace puzzlebox
