#pragma once

#include "gamecore/base/result.h"

#include <QByteArray>

namespace puzzlebox {

/// Replaces the file whole, or leaves it as it was.
Result<> writeFile(const QString& path, const QByteArray& bytes);

} // namespace puzzlebox
