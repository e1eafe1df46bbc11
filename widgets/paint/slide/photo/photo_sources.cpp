#include "widgets/paint/slide/photo/photo_sources.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/model/picture.h"
#include "widgets/paint/slide/photo/container.h"
#include "widgets/paint/slide/photo/photo.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace puzzlebox::slide {
namespace {

QString fileIn(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

/// A picture file's own bytes, which still have their orientation and profile.
QString encodedTypeIn(const QMimeData& data) {
    for (const char* type :
         {"image/png", "image/jpeg", "image/webp", "image/tiff", "image/svg+xml", "image/heic"})
        if (data.hasFormat(type))
            return type;
    return {};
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
        return data.hasImage() || !encodedTypeIn(data).isEmpty();
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray head = file.read(headLength);
    static const QStringList suffixes{"png", "jpg", "jpeg", "webp", "bmp",
                                      "gif", "tif", "tiff", "svg",  "heic"};
    return !formatOf(head).isEmpty() ||
           (suffixes.contains(QFileInfo(path).suffix().toLower()) && !head.trimmed().startsWith('{'));
}

PhotoReader readerOf(const QMimeData& data) {
    const QString name = Text::tr("Pasted picture");
    if (const QString path = fileIn(data); !path.isEmpty())
        return [path] { return readPhoto(path); };
    if (const QByteArray bytes = data.data(encodedTypeIn(data)); !bytes.isEmpty())
        return [=] { return readPhoto(bytes, name); };
    return [picture = data.imageData().value<QImage>()]() -> Result<QImage> {
        if (picture.isNull())
            return Error{Text::tr("The picture did not arrive. Save it as a file, and open that.")};
        return tidyPhoto(picture);
    };
}

} // namespace puzzlebox::slide
