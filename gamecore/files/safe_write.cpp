#include "gamecore/files/safe_write.h"

#include "gamecore/base/text.h"

#include <QSaveFile>

namespace puzzlebox {
namespace {

/// A write that fills the disk halfway reports no error. Only the next one says why.
bool writeAll(QSaveFile& file, QByteArrayView rest) {
    while (!rest.isEmpty()) {
        const qint64 written = file.write(rest.data(), rest.size());
        if (written <= 0)
            return false;
        rest = rest.sliced(written);
    }
    return true;
}

} // namespace

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // On a full disk commit() alone can succeed, and put an empty file in place of the good one.
    if (file.open(QIODevice::WriteOnly) && writeAll(file, bytes) && file.flush() && file.commit())
        return {};
    return Error{FileText::tr("“%1” could not be written: %2.").arg(path, file.errorString())};
}

} // namespace puzzlebox
