#include "gamecore/files/safe_write.h"

#include "gamecore/base/text.h"
#include "gamecore/files/read_file.h"

#include <QSaveFile>

namespace puzzlebox {
namespace {

/// On a full disk Qt's own can commit, and so put a part of the file in place of the good one.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    bool commitIfWhole() { return isWhole_ && commit(); }

private:
    // A write that fills the disk halfway reports no error. Only the next one says why.
    qint64 writeData(const char* data, qint64 size) override {
        for (qint64 done = 0; isWhole_ && done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            isWhole_ = written > 0;
            done += written;
        }
        return isWhole_ ? size : -1;
    }

    bool isWhole_ = true;
};

} // namespace

Result<> writeFile(const QString& path, const QByteArray& bytes) {
    return streamFile(path, [&](QIODevice& file) {
        file.write(bytes);
        return Result<>();
    });
}

Result<> streamFile(const QString& path, const std::function<Result<>(QIODevice&)>& write) {
    WholeFile file(path);
    // With a buffer, the last write would fail unseen.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        if (const auto done = write(file); !done)
            return done.error();
        if (file.commitIfWhole())
            return {};
    }
    return Error{FileText::tr("“%1” could not be written: %2.").arg(path, asCause(file.errorString()))};
}

} // namespace puzzlebox
