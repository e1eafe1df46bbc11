#pragma once

#include <QStringList>

namespace puzzlebox {

using PlayerId = qint64;

/// The data folder's version, which is the database's `user_version`.
constexpr int schemaVersion = 2;
/// Every store begins with this one, who owns all that was kept before there were players.
constexpr PlayerId firstPlayer = 1;

/// Makes whatever a store of this version lacks. docs/develop/files.md explains the columns.
QStringList schemaStatements();

} // namespace puzzlebox
