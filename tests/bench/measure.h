#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

namespace puzzlebox::bench {

template <typename Work>
double millisecondsOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> samples, double percent) {
    std::ranges::sort(samples);
    return samples[static_cast<size_t>(percent / 100 * static_cast<double>(samples.size() - 1))];
}

template <typename Work>
double medianMilliseconds(int runs, Work&& work) {
    std::vector<double> samples(runs);
    std::ranges::generate(samples, [&] { return millisecondsOf(work); });
    return percentile(samples, 50);
}

inline void report(const std::string& what, double figure, const char* unit) {
    std::printf("%-64s %12.3f %s\n", what.c_str(), figure, unit);
    std::fflush(stdout);
}

inline void reportAgainst(const std::string& what, double figure, const char* unit, double target, bool met) {
    std::printf("%-64s %12.3f %-6s target %-6g %s\n", what.c_str(), figure, unit, target,
                met ? "met" : "MISSED");
    std::fflush(stdout);
}

inline void reportAtMost(const std::string& what, double figure, const char* unit, double target) {
    reportAgainst(what, figure, unit, target, figure <= target);
}

inline void reportAtLeast(const std::string& what, double figure, const char* unit, double target) {
    reportAgainst(what, figure, unit, target, figure >= target);
}

} // namespace puzzlebox::bench
