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
    return {{"harbour", SlideText::tr("Harbour")}, {"reef", SlideText::tr("Reef")},
            {"space", SlideText::tr("Space")},     {"farm", SlideText::tr("Farm")},
            {"jungle", SlideText::tr("Jungle")},   {"town", SlideText::tr("Town")},
            {"winter", SlideText::tr("Winter")},   {"garden", SlideText::tr("Garden")}};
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
        return Error{SlideText::tr("There is no picture “%1”. Choose from: %2.")
                         .arg(picture.left(40), pictureNames().join(", "))};
    if (picture.size() > mostPhotoMegabytes * 1'000'000)
        return Error{SlideText::tr("The photo in “picture” is larger than the limit of %1 MB.")
                         .arg(mostPhotoMegabytes)};
    if (jpegOf(picture).isEmpty())
        return Error{
            SlideText::tr("The photo in “picture” is damaged: it is not a whole JPEG file in Base64.")};
    return {};
}

} // namespace puzzlebox::slide
