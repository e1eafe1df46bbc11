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

/// Qt removes a lock file only if no process has it locked, whatever computer its text names. In a folder
/// that is read-only nothing can be mixed up, so there none counts.
bool isLocked(const QString& path) {
    QLockFile(path).removeStaleLockFile();
    return QFile::exists(path) && QFileInfo(QFileInfo(path).path()).isWritable();
}

} // namespace

WindowLock::WindowLock(const DataFolder& folder)
    : holder_(QRandomGenerator::system()->generate()), file_(lockPath(folder, holder_)) {
    file_.tryLock();
}

bool WindowLock::isOpen(const DataFolder& folder, qint64 holder) {
    return isLocked(lockPath(folder, holder));
}

bool WindowLock::isAnyOpen(const DataFolder& folder) {
    return std::ranges::any_of(lockFiles(folder), isLocked, &QFileInfo::filePath);
}

void WindowLock::removeStale(const DataFolder& folder) {
    for (const QFileInfo& file : lockFiles(folder))
        QLockFile(file.filePath()).removeStaleLockFile();
}

void WindowLock::removeAll(const DataFolder& folder) {
    for (const QFileInfo& file : lockFiles(folder))
        QFile::remove(file.filePath());
}

} // namespace puzzlebox
