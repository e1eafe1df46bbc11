#include "tests/support/core/shared_data.h"

namespace puzzlebox::testing {

QString sharedData(const QString& name) {
    const QString path = PUZZLEBOX_SOURCE_DIR "/../shared/data/" + name;
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace puzzlebox::testing
