#include "widgets/paint/slide/photo/photo.h"

#include "gamecore/base/text.h"
#include "widgets/paint/slide/photo/colour.h"
#include "widgets/paint/slide/photo/container.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace puzzlebox::slide {
namespace {

constexpr qint64 million = 1'000'000;
constexpr int mostFileMegabytes = 500;
constexpr int mostSvgMegabytes = 10;

/// Only a plain JPEG can be scaled down while it is decoded; the others must fit in memory whole.
int mostMegapixels(const Container& container) {
    if (container.format != "jpeg")
        return 50;
    return container.isProgressive ? 110 : 210;
}

Error damaged(const QString& name) {
    return {Text::tr("The picture “%1” is damaged or incomplete. Try another copy of it.").arg(name)};
}

Result<> checkFile(const Container& container, qint64 bytes, const QString& name) {
    const QString format = QString::fromLatin1(container.format).toUpper();
    if (container.format == "heic" || container.format == "avif")
        return Error{Text::tr("“%1” is in the %2 format, which Puzzlebox cannot read. Open it in your photo "
                              "app and export it as JPEG.")
                         .arg(name, format)};
    if (container.format.isEmpty())
        return Error{Text::tr("“%1” is not a picture that Puzzlebox can read. Use PNG, JPEG, WebP, BMP, GIF, "
                              "TIFF or SVG.")
                         .arg(name)};
    if (container.format != "svg" && !QImageReader::supportedImageFormats().contains(container.format))
        return Error{Text::tr("“%1” is in the %2 format, which needs Qt's image format plugins. Install "
                              "them, or save the picture as JPEG.")
                         .arg(name, format)};
    if (const int most = container.format == "svg" ? mostSvgMegabytes : mostFileMegabytes;
        bytes > most * million)
        return Error{Text::tr("The file “%1” is larger than the limit of %2 MB. Save a smaller copy.")
                         .arg(name, QString::number(most))};
    return container.isCutShort ? damaged(name) : Result<>();
}

QSize within(QSize size, int longestSide) {
    if (std::max(size.width(), size.height()) <= longestSide)
        return size;
    return size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QImage scaledWithin(const QImage& picture, int longestSide) {
    return picture.scaled(within(picture.size(), longestSide), Qt::IgnoreAspectRatio,
                          Qt::SmoothTransformation);
}

Result<QImage> drawSvg(QIODevice& file, const QString& name) {
    QSvgRenderer svg(file.readAll());
    if (!svg.isValid() || svg.viewBoxF().isEmpty())
        return damaged(name);
    const QSizeF size = svg.viewBoxF().size().scaled(longestPhotoSide, longestPhotoSide, Qt::KeepAspectRatio);
    QImage picture(size.toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    svg.render(&painter);
    painter.end();
    return picture;
}

Result<QImage> decode(QIODevice& file, const Container& container, const QString& name) {
    constexpr int megabytesAtSixteenBits = 512;
    QImageReader::setAllocationLimit(megabytesAtSixteenBits);
    QImageReader reader(&file, container.format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.isEmpty())
        return damaged(name);
    if (const int most = mostMegapixels(container); qint64{size.width()} * size.height() > most * million)
        return Error{Text::tr("“%1” is %2×%3 pixels, and the limit for its format is %4 megapixels. Save a "
                              "smaller copy.")
                         .arg(name, QString::number(size.width()), QString::number(size.height()),
                              QString::number(most))};
    if (container.format == "jpeg")
        reader.setScaledSize(within(size, longestPhotoSide));
    QImage picture = reader.read();
    if (picture.isNull())
        return damaged(name);
    return picture;
}

QImage turned(const QImage& picture, QImageIOHandler::Transformations turn) {
    const QImage mirrored = picture.transformed(
        QTransform::fromScale(turn.testFlag(QImageIOHandler::TransformationMirror) ? -1 : 1,
                              turn.testFlag(QImageIOHandler::TransformationFlip) ? -1 : 1));
    return turn.testFlag(QImageIOHandler::TransformationRotate90)
               ? mirrored.transformed(QTransform().rotate(90))
               : mirrored;
}

/// What shows through a transparent picture: white, unless the picture itself is nearly white.
QColor groundFor(const QImage& picture) {
    constexpr int nearlyWhite = 215;
    const QColor average =
        picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    return qGray(average.rgb()) > nearlyWhite ? Qt::darkGray : Qt::white;
}

Result<QImage> readFrom(QIODevice& file, const QString& name) {
    const Container container = inspect(file);
    if (const auto done = checkFile(container, file.size(), name); !done)
        return done.error();
    file.seek(0);
    Result<QImage> picture = container.format == "svg" ? drawSvg(file, name) : decode(file, container, name);
    if (!picture)
        return picture;
    return turned(tidyPhoto(*std::move(picture)), container.turn);
}

} // namespace

Result<QImage> readPhoto(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return Error{Text::tr("“%1” is not a picture file.").arg(path)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Text::tr("The picture “%1” cannot be opened: %2").arg(path, file.errorString())};
    return readFrom(file, info.fileName());
}

Result<QImage> readPhoto(const QByteArray& content, const QString& name) {
    QBuffer file;
    file.setData(content);
    file.open(QIODevice::ReadOnly);
    return readFrom(file, name);
}

QImage tidyPhoto(QImage picture) {
    const QColorSpace space = picture.colorSpace();
    picture = scaledWithin(picture, longestPhotoSide);
    picture = inStandardColours(std::move(picture), space);
    // A new image, because a converted one would keep the old one's text, where a location can hide.
    QImage photo(picture.size(), QImage::Format_RGB32);
    photo.fill(groundFor(picture));
    QPainter(&photo).drawImage(photo.rect(), picture);
    return photo;
}

QRectF middlePart(QSizeF picture, Size board) {
    QRectF part({}, QSizeF(board.columns, board.rows).scaled(picture, Qt::KeepAspectRatio));
    part.moveCenter(QRectF({}, picture).center());
    return part;
}

QByteArray keptCopy(const QImage& photo, const QRectF& part, int longestSide) {
    constexpr int quality = 88;
    const QRect pixels(part.topLeft().toPoint(), part.size().toSize().expandedTo({1, 1}));
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    scaledWithin(photo.copy(pixels), longestSide).save(&file, "jpeg", quality);
    return file.data();
}

} // namespace puzzlebox::slide
