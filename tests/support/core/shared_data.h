#pragma once

#include <QFileInfo>
#include <QString>

namespace puzzlebox::testing {

/// A public sample kept beside the checkout. Empty where it is absent, and the test should then skip.
inline QString sharedData(const QString& name) {
    const QString path = PUZZLEBOX_SOURCE_DIR "/../shared/data/" + name;
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace puzzlebox::testing
