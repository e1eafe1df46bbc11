#include "gamecore/base/random.h"

#include "gamecore/base/fixed_seeds.h"

#include <QRandomGenerator>
#include <atomic>

namespace puzzlebox {
namespace {

std::atomic<std::uint64_t>& seedCounter() {
    static std::atomic<std::uint64_t> counter = QRandomGenerator::system()->generate64();
    return counter;
}

} // namespace

std::uint64_t freshSeed() {
    return Random(seedCounter()++).next();
}

void fixFreshSeeds(std::uint64_t seed) {
    seedCounter() = Random(seed).next();
}

} // namespace puzzlebox
