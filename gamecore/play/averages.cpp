#include "gamecore/play/averages.h"

#include <algorithm>
#include <numeric>

namespace puzzlebox {
namespace {

std::int64_t trimmedMean(std::span<const std::int64_t> sorted) {
    const size_t trimmed = (sorted.size() + 19) / 20;
    const auto kept = sorted.subspan(trimmed, sorted.size() - 2 * trimmed);
    if (kept.back() == notFinished)
        return notFinished;
    return std::accumulate(kept.begin(), kept.end(), std::int64_t{std::ssize(kept) / 2}) / std::ssize(kept);
}

Average averageOf(std::span<const std::int64_t> attempts, int count) {
    Average average{count};
    std::vector<std::int64_t> sorted;
    for (int index = 0; index < std::ssize(attempts); ++index) {
        sorted.insert(std::ranges::upper_bound(sorted, attempts[index]), attempts[index]);
        if (index >= count)
            sorted.erase(std::ranges::lower_bound(sorted, attempts[index - count]));
        if (std::ssize(sorted) < count)
            continue;
        average.current = trimmedMean(sorted);
        average.isNewBest = average.current < average.best;
        average.best = std::min(average.best, average.current);
    }
    return average;
}

} // namespace

std::vector<Average> averagesOf(std::span<const std::int64_t> attempts) {
    std::vector<Average> averages;
    for (const int count : {5, 12, 50, 100})
        if (count <= std::ssize(attempts))
            averages.push_back(averageOf(attempts, count));
    return averages;
}

} // namespace puzzlebox
