#pragma once

#include "gamecore/base/result.h"

#include <QDir>
#include <QVariantMap>

namespace puzzlebox {

/// Where everything is kept. docs/develop/files.md lists what is in it.
class DataFolder {
public:
    explicit DataFolder(const QString& path) : path_(QDir(path).absolutePath()) {}

    const QString& path() const { return path_; }
    QString file(const QString& name) const { return QDir(path_).filePath(name); }
    QString databasePath() const { return file("puzzlebox.sqlite"); }
    QString settingsPath() const { return file("settings.ini"); }

    /// Makes the folder, and says why if that many more bytes cannot be written in it.
    Result<> makeRoom(qint64 bytes = 0) const;

    QVariantMap readSettings() const;
    /// Leaves other keys as they are, since another window may have changed them. No value removes a key.
    Result<> writeSettings(const QVariantMap& changes) const;

private:
    QString path_;
};

} // namespace puzzlebox
