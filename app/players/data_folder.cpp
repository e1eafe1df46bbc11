#include "app/players/data_folder.h"

#include "gamecore/base/text.h"

#include <QSettings>
#include <QStorageInfo>

namespace puzzlebox {

Result<> DataFolder::makeRoom(qint64 bytes) const {
    constexpr qint64 spareBytes = 32 << 10;
    if (!QDir().mkpath(path_) || !QFileInfo(path_).isWritable())
        return Error{StoreText::tr("the folder cannot be written")};
    // Some network drives report no size at all.
    if (const QStorageInfo disk(path_); disk.bytesTotal() > 0 && disk.bytesAvailable() < bytes + spareBytes)
        return Error{StoreText::tr("the disk is full")};
    return {};
}

QVariantMap DataFolder::readSettings() const {
    const QSettings settings(settingsPath(), QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : settings.allKeys())
        values[key] = settings.value(key);
    return values;
}

Result<> DataFolder::writeSettings(const QVariantMap& changes) const {
    // On a full disk QSettings can report success, and put an empty file in place of the good one.
    if (auto room = makeRoom(); !room)
        return room;
    QSettings settings(settingsPath(), QSettings::IniFormat);
    for (const auto& [key, value] : changes.asKeyValueRange())
        value.isValid() ? settings.setValue(key, value) : settings.remove(key);
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        return Error{StoreText::tr("the file cannot be replaced")};
    return {};
}

} // namespace puzzlebox
