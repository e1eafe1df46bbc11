#pragma once

#include <cstdint>

namespace puzzlebox {

/// From now on `freshSeed` gives a series that follows from `seed`, so that a test can be repeated.
void fixFreshSeeds(std::uint64_t seed);

} // namespace puzzlebox
