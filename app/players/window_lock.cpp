#include "app/players/window_lock.h"

#include <QRandomGenerator>

namespace puzzlebox {
namespace {

QString lockPath(const DataFolder& folder, qint64 holder) {
    return folder.file(QStringLiteral("window-%1.lock").arg(holder));
}

QFileInfoList lockFiles(const DataFolder& folder) {
    return QDir(folder.path()).entryInfoList({"window-*.lock"}, QDir::Files);
}

} // namespace

WindowLock::WindowLock(const DataFolder& folder)
    : folder_(folder), holder_(QRandomGenerator::system()->generate()), file_(lockPath(folder, holder_)) {
    file_.tryLock();
}

// Qt removes a lock file only if no process has it locked, whatever computer its text names.
bool WindowLock::isOpen(qint64 holder) const {
    QLockFile(lockPath(folder_, holder)).removeStaleLockFile();
    return QFile::exists(lockPath(folder_, holder));
}

void WindowLock::sweep() const {
    for (const QFileInfo& file : lockFiles(folder_))
        QLockFile(file.filePath()).removeStaleLockFile();
}

void WindowLock::removeAll(const DataFolder& folder) {
    for (const QFileInfo& file : lockFiles(folder))
        QFile::remove(file.filePath());
}

} // namespace puzzlebox
