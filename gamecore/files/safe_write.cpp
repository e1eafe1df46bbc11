#include "gamecore/files/safe_write.h"

#include "gamecore/base/text.h"

#include <QSaveFile>

namespace puzzlebox {

Failure writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone can succeed, and put an empty file in place of the good one.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return Error{Text::tr("“%1” could not be written: %2.").arg(path, file.errorString())};
}

} // namespace puzzlebox
