#pragma once

#include <QString>
#include <map>

namespace puzzlebox::testing {

struct MonkeyReport {
    int sent = 0;
    QString fault;                 ///< The first broken rule, at which the monkey stopped.
    std::map<QString, int> counts; ///< How often each thing happened.
};

/// Uses the whole app at random. It reads and writes no file outside `folder`.
MonkeyReport runMonkey(const QString& folder, std::uint64_t seed, int events);

} // namespace puzzlebox::testing
