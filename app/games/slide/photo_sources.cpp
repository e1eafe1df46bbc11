#include "app/games/slide/photo_sources.h"

#include "app/pictures/photo.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/base/text.h"
#include "gamecore/slide/model/picture.h"
#include "widgets/paint/slide/whole_picture.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace puzzlebox::slide {
namespace {

QString fileIn(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

/// A picture file's own bytes, which still have their orientation and profile.
QByteArray encodedPictureIn(const QMimeData& data) {
    return data.data(data.formats().filter("image/").value(0));
}

} // namespace

Result<Recipe> withPhotoRead(Recipe recipe) {
    const QString picture = recipe.text("picture");
    if (isPictureName(picture) || isPhoto(picture))
        return recipe;
    // A bare word that is no file is a mistyped name, and the rules list the right ones.
    if (!picture.contains('.') && !picture.contains('/') && !QFileInfo::exists(picture))
        return recipe;
    const Result<QImage> photo = readPhoto(picture);
    if (!photo)
        return photo.error();
    recipe.options["picture"] = photoPicture(keptCopy(*photo, middlePart(photo->size(), recipe.size)));
    return recipe;
}

bool holdsPhoto(const QMimeData& data) {
    const QString path = fileIn(data);
    if (path.isEmpty())
        return data.hasImage() || !encodedPictureIn(data).isEmpty();
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray head = file.read(4096);
    return looksLikePicture(head) ||
           (QDir::match(picturePatterns(), QFileInfo(path).fileName()) && !head.trimmed().startsWith('{'));
}

PhotoReader readerOf(const QMimeData& data) {
    if (const QString path = fileIn(data); !path.isEmpty())
        return [path] { return readPhoto(path); };
    return [bytes = encodedPictureIn(data), picture = data.imageData().value<QImage>()]() -> Result<QImage> {
        if (bytes.isEmpty() && picture.isNull())
            return Error{SlideText::tr("The picture did not arrive. Save it as a file, and open that.")};
        Result<QImage> photo = decodePhoto(bytes);
        return photo || picture.isNull() ? photo : tidyPhoto(picture);
    };
}

} // namespace puzzlebox::slide
