#pragma once

#include <QRegularExpression>

namespace puzzlebox::testing {

#ifdef Q_OS_WIN
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// A file's name, less the signs that this system allows in none.
inline QString allowedName(QString name) {
    return onWindows ? name.remove(QRegularExpression("[<>?]")) : name;
}

} // namespace puzzlebox::testing
