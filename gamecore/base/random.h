#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace puzzlebox {

/// SplitMix64. Ours, because the standard distributions differ between libraries and a seed must not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    /// Exactly uniform in [0, bound).
    int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t scaled = (next() >> 32U) * range;
            const auto fraction = static_cast<std::uint32_t>(scaled);
            if (fraction >= range || fraction >= (0U - range) % range)
                return static_cast<int>(scaled >> 32U);
        }
    }

    template <typename Range>
    void shuffle(Range& items) {
        for (int count = static_cast<int>(std::size(items)); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t state_;
};

/// A seed from the system, for a board that nobody has seen.
std::uint64_t freshSeed();

} // namespace puzzlebox
