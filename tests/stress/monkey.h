#pragma once

#include <QString>
#include <map>

namespace puzzlebox::testing {

/// Uses the whole app at random, on `folder`/data. It reads and writes no file outside `folder`.
/// It adds how often each thing happened to `counts`, and stops at the first broken rule, which it returns.
QString runMonkey(const QString& folder, std::uint64_t seed, int events, std::map<QString, int>& counts);

} // namespace puzzlebox::testing
