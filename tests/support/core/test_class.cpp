#include "tests/support/core/test_class.h"

#include <numeric>

namespace puzzlebox::testing {

std::map<QByteArray, TestClass>& testClasses() {
    static std::map<QByteArray, TestClass> classes;
    return classes;
}

std::uint64_t testSeed(std::uint64_t usual) {
    bool isSet = false;
    const std::uint64_t chosen = qgetenv("PUZZLEBOX_SEED").toULongLong(&isSet);
    const std::uint64_t seed = isSet ? chosen : usual;
    qInfo() << "Seed" << seed;
    return seed;
}

std::vector<std::uint64_t> testSeeds(int count) {
    std::vector<std::uint64_t> seeds(count);
    std::iota(seeds.begin(), seeds.end(), testSeed(0));
    return seeds;
}

} // namespace puzzlebox::testing
