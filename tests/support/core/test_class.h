#pragma once

#include <QTest>
#include <map>
#include <memory>

namespace puzzlebox::testing {

struct TestClass {
    void (*initMain)();
    std::unique_ptr<QObject> (*make)();
};

/// This program's test classes, by name.
std::map<QByteArray, TestClass>& testClasses();

/// As with QTEST_MAIN, a static `initMain()` of the class runs before there is an application.
template <typename Class>
bool addTestClass(const char* name) {
    const auto initMain = [] {
        if constexpr (requires { Class::initMain(); })
            Class::initMain();
    };
    const auto make = []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); };
    return testClasses().emplace(name, TestClass{initMain, make}).second;
}

/// PUZZLEBOX_SEED, or else `usual`. It is printed, so that a failure can be had again.
std::uint64_t testSeed(std::uint64_t usual = 1);
/// `count` seeds in a row, from `testSeed(0)`.
std::vector<std::uint64_t> testSeeds(int count);

} // namespace puzzlebox::testing

/// Stands where QTEST_MAIN would.
#define TEST_CLASS(Class) const bool added##Class = ::puzzlebox::testing::addTestClass<Class>(#Class);
