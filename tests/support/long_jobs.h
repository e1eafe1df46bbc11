#pragma once

#include <vector>

namespace puzzlebox::testing {

struct OpenWindow;

struct LongJob {
    const char* title;
    const char* worker;
    /// Sets the job going. Boards and photos are `percent` as wide as the largest.
    void (*start)(OpenWindow& app, int percent);
    int earlier = 0; ///< Jobs that the same worker must finish first.
};

/// Every Worker has one at least. They need a PrivateHome.
extern const std::vector<LongJob> longJobs;

void closeDialogs();
void switchToNextGame(const OpenWindow& app);

} // namespace puzzlebox::testing
