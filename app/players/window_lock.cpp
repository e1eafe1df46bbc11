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

/// It holds the id of the window's player, and means nothing without its lock. So no write waits for the
/// disk.
QString playerFilePath(const QString& lock) {
    return lock + ".player";
}

/// Qt removes a lock file only if no process has it locked, whatever computer its text names. In a folder
/// that is read-only nothing can be mixed up, so there none counts.
bool isLocked(const QString& path) {
    if (QLockFile(path).removeStaleLockFile())
        QFile::remove(playerFilePath(path));
    return QFile::exists(path) && QFileInfo(QFileInfo(path).path()).isWritable();
}

} // namespace

WindowLock::WindowLock(const DataFolder& folder)
    : folder_(folder), holder_(QRandomGenerator::system()->generate()), file_(lockPath(folder, holder_)) {
    file_.tryLock();
}

WindowLock::~WindowLock() {
    QFile::remove(playerFilePath(file_.fileName()));
}

void WindowLock::setPlayer(PlayerId player) const {
    if (QFile file(playerFilePath(file_.fileName())); file.open(QIODevice::WriteOnly))
        file.write(QByteArray::number(player));
}

bool WindowLock::isPlayingElsewhere(PlayerId player) const {
    return std::ranges::any_of(lockFiles(folder_), [&](const QFileInfo& lock) {
        QFile file(playerFilePath(lock.filePath()));
        return lock.filePath() != file_.fileName() && isLocked(lock.filePath()) &&
               file.open(QIODevice::ReadOnly) && file.readAll().toLongLong() == player;
    });
}

bool WindowLock::isOpen(const DataFolder& folder, qint64 holder) {
    return isLocked(lockPath(folder, holder));
}

bool WindowLock::isAnyOpen(const DataFolder& folder) {
    return std::ranges::any_of(lockFiles(folder), isLocked, &QFileInfo::filePath);
}

void WindowLock::removeStale(const DataFolder& folder) {
    for (const QFileInfo& file : lockFiles(folder))
        isLocked(file.filePath());
}

void WindowLock::removeAll(const DataFolder& folder) {
    for (const QFileInfo& file : lockFiles(folder)) {
        QFile::remove(file.filePath());
        QFile::remove(playerFilePath(file.filePath()));
    }
}

} // namespace puzzlebox
