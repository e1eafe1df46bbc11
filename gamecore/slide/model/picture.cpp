#include "gamecore/slide/model/picture.h"

#include "gamecore/base/text.h"

namespace puzzlebox::slide {
namespace {

constexpr QLatin1String photoPrefix("data:image/jpeg;base64,");
constexpr int mostPhotoMegabytes = 8;

QStringList pictureNames() {
    QStringList names;
    for (const Choice& picture : builtInPictures())
        names << picture.key;
    return names << plainNumbers;
}

} // namespace

std::vector<Choice> builtInPictures() {
    return {{"harbour", Text::tr("Harbour")}, {"reef", Text::tr("Reef")},     {"space", Text::tr("Space")},
            {"farm", Text::tr("Farm")},       {"jungle", Text::tr("Jungle")}, {"town", Text::tr("Town")},
            {"winter", Text::tr("Winter")},   {"garden", Text::tr("Garden")}};
}

bool isPictureName(const QString& picture) {
    return pictureNames().contains(picture);
}

bool isPhoto(const QString& picture) {
    return picture.startsWith(photoPrefix);
}

QString photoPicture(const QByteArray& jpeg) {
    return photoPrefix + QString::fromLatin1(jpeg.toBase64());
}

QByteArray jpegOf(const QString& picture) {
    if (!isPhoto(picture))
        return {};
    const auto jpeg = QByteArray::fromBase64Encoding(QStringView(picture).mid(photoPrefix.size()).toLatin1(),
                                                     QByteArray::AbortOnBase64DecodingErrors);
    return jpeg && jpeg.decoded.startsWith("\xFF\xD8") && jpeg.decoded.endsWith("\xFF\xD9") ? jpeg.decoded
                                                                                            : QByteArray();
}

Result<> checkPicture(const QString& picture) {
    if (isPictureName(picture))
        return {};
    if (!isPhoto(picture))
        return Error{Text::tr("There is no picture “%1”. Choose from: %2.")
                         .arg(picture.left(40), pictureNames().join(", "))};
    if (picture.size() > mostPhotoMegabytes * 1'000'000)
        return Error{
            Text::tr("The photo in “picture” is larger than the limit of %1 MB.").arg(mostPhotoMegabytes)};
    if (jpegOf(picture).isEmpty())
        return Error{Text::tr("The photo in “picture” is damaged: it is not a whole JPEG file in Base64.")};
    return {};
}

} // namespace puzzlebox::slide
