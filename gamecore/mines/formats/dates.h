#pragma once

#include <QString>
#include <optional>

/// When a replay says that it was played, in milliseconds since 1970. A date that cannot be right gives
/// nothing, and one with no zone is taken as this computer's.
namespace puzzlebox::mines {

/// From a count since 1970. Its size tells seconds from milliseconds and microseconds.
std::optional<qint64> dateOfCount(quint64 count);
/// From such a count, ISO 8601, or Arbiter's "17.4.2018.19:45:57:5503" anywhere in the text.
std::optional<qint64> dateIn(const QString& text);

} // namespace puzzlebox::mines
