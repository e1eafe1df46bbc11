#include "app/pictures/photo.h"

#include "app/pictures/picture_loader.h"

#include <QBuffer>
#include <QColorSpace>
#include <QPainter>

namespace puzzlebox {
namespace {

constexpr Scaling photoScaling{.longestSide = longestPhotoSide, .enlargesSvg = true};

QImage scaledWithin(const QImage& picture, int longestSide) {
    return picture.scaled(sizeWithin(picture.size(), longestSide), Qt::IgnoreAspectRatio,
                          Qt::SmoothTransformation);
}

/// What shows through a transparent picture: white, unless the picture itself is nearly white.
QColor groundFor(const QImage& picture) {
    constexpr int nearlyWhite = 215;
    const QColor average = scaledWithin(picture, 1).pixelColor(0, 0);
    return qGray(average.rgb()) > nearlyWhite ? Qt::darkGray : Qt::white;
}

Result<QImage> tidied(Result<QImage> picture) {
    if (!picture)
        return picture;
    return tidyPhoto(*std::move(picture));
}

} // namespace

Result<QImage> readPhoto(const QString& path) {
    return tidied(readPicture(path, photoScaling));
}

Result<QImage> decodePhoto(const QByteArray& bytes) {
    return tidied(decodePicture(bytes, photoScaling));
}

QImage tidyPhoto(QImage picture) {
    picture = scaledWithin(picture, longestPhotoSide);
    picture.convertTo(picture.depth() > 32 ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
    picture.convertToColorSpace(QColorSpace::SRgb);
    // A new image, because a converted one would keep the old one's text, where a location can hide.
    QImage photo(picture.size(), QImage::Format_RGB32);
    photo.fill(groundFor(picture));
    QPainter(&photo).drawImage(photo.rect(), picture);
    return photo;
}

QByteArray keptCopy(const QImage& photo, const QRectF& part, int longestSide) {
    constexpr int quality = 88;
    const QRect pixels(part.topLeft().toPoint(), part.size().toSize().expandedTo({1, 1}));
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    scaledWithin(photo.copy(pixels), longestSide).save(&file, "jpeg", quality);
    return file.data();
}

} // namespace puzzlebox
