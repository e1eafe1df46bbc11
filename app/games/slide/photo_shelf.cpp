#include "app/games/slide/photo_shelf.h"

#include "app/pictures/photo.h"
#include "gamecore/files/safe_write.h"

#include <QCryptographicHash>
#include <QDir>

namespace puzzlebox::slide {

QStringList PhotoShelf::photos() const {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.jpg"}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

Result<QString> PhotoShelf::add(const QImage& photo) const {
    const QByteArray jpeg = keptCopy(photo, photo.rect(), longestPhotoSide);
    const QByteArray name = QCryptographicHash::hash(jpeg, QCryptographicHash::Sha1).toHex().left(16);
    const QString path = QDir(folder_).filePath(QString::fromLatin1(name) + ".jpg");
    QDir().mkpath(folder_);
    if (const auto done = writeFile(path, jpeg); !done)
        return done.error();
    return path;
}

} // namespace puzzlebox::slide
