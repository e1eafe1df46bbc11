#pragma once

#include <QString>

namespace puzzlebox::testing {

/// A disk of one megabyte that a test can really fill, in a mount namespace of its own.
class SmallDisk {
public:
    /// Unless this process has the disk, runs the current test again in one that does. Gives whether it did.
    static bool rerunsOnOne(const char* testClass);

    static QString path();
    /// Leaves about that many bytes free.
    static void fill(qint64 leaving = 0);
    static void free();
    static void makeReadOnly();
};

} // namespace puzzlebox::testing
