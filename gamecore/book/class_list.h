#pragma once

#include "gamecore/base/result.h"

#include <QStringList>

/// The names of a class, one on each line.
namespace puzzlebox::book {

constexpr int mostChildren = 100;
constexpr int longestName = 40;

/// Empty lines do not count. It stops at one name past the limit, which is enough to refuse them.
QStringList namesIn(const QString& text);
Result<> checkNames(const QStringList& names);
/// The names in a text file, within the limits.
Result<QStringList> readClassList(const QString& path);

/// A second Ava becomes "Ava (2)", so that the answers can say whose is whose.
QStringList toldApart(const QStringList& names);

} // namespace puzzlebox::book
