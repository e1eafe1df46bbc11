#pragma once

#include "gamecore/base/result.h"

#include <QByteArray>
#include <functional>

class QIODevice;

namespace puzzlebox {

/// Replaces the file whole, or leaves it as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// The same for a file too large to hold. `write` need not check its writes, and its error keeps the old
/// file.
Result<> streamFile(const QString& path, const std::function<Result<>(QIODevice&)>& write);

} // namespace puzzlebox
