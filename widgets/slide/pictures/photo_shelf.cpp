#include "widgets/slide/pictures/photo_shelf.h"

#include "gamecore/files/safe_write.h"
#include "widgets/paint/slide/photo/photo.h"

#include <QCryptographicHash>
#include <QDir>

namespace puzzlebox {

QStringList PhotoShelf::photos() const {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.jpg"}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

Result<QString> PhotoShelf::add(const QImage& photo) const {
    const QByteArray jpeg = slide::keptCopy(photo, photo.rect(), slide::longestPhotoSide);
    const QByteArray name = QCryptographicHash::hash(jpeg, QCryptographicHash::Sha1).toHex().left(16);
    const QString path = QDir(folder_).filePath(QString::fromLatin1(name) + ".jpg");
    QDir().mkpath(folder_);
    if (Failure failure = writeFile(path, jpeg))
        return *failure;
    return path;
}

} // namespace puzzlebox
