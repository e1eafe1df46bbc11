#include "app/pictures/picture_loader.h"

#include "gamecore/base/text.h"
#include "gamecore/files/read_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QMimeDatabase>

namespace puzzlebox {
namespace {

constexpr qint64 million = 1'000'000;
constexpr int mostMegapixels = 64;
/// A JPEG is scaled down as it is decoded, so it is never in memory whole.
constexpr int mostScaledJpegMegapixels = 210;
constexpr int mostPictureMegabytes = 500;

Result<> checkPixels(QSize size, int megapixels) {
    if (qint64{size.width()} * size.height() <= megapixels * million)
        return {};
    return Error{
        FileText::tr("The picture is %1×%2 pixels, and the limit for its format is %3 megapixels. Save a "
                     "smaller copy.")
            .arg(size.width())
            .arg(size.height())
            .arg(megapixels)};
}

Error whyUnreadable(const QMimeType& type) {
    if (!type.name().startsWith("image/"))
        return {FileText::tr("It is not a picture that Puzzlebox can read. Use PNG, JPEG, BMP, GIF or SVG.")};
    if (!QImageReader::supportedMimeTypes().contains(type.name().toLatin1()))
        return {
            FileText::tr("It is in the %1 format, which Puzzlebox cannot read. Open it in your photo app and "
                         "export it as JPEG.")
                .arg(type.preferredSuffix().toUpper())};
    return {FileText::tr("The picture is damaged or incomplete. Try another copy of it.")};
}

Result<QImage> loadPicture(QIODevice& file, Scaling scaling) {
    const QMimeType type = QMimeDatabase().mimeTypeForData(&file);
    QImageReader reader(&file, QImageReader::imageFormatsForMimeType(type.name().toLatin1()).value(0));
    const bool isSvg = reader.format().startsWith("svg");
    if (const int most = isSvg ? largestFileMegabytes : mostPictureMegabytes;
        file.size() > qint64{most} << 20)
        return Error{FileText::tr("It is larger than the limit of %1 MB.").arg(most)};
    const QSize size = reader.size();
    if (size.isEmpty())
        return whyUnreadable(type);

    const int side = scaling.longestSide;
    const QSize wanted =
        sizeWithin(isSvg && scaling.enlargesSvg ? size.scaled(side, side, Qt::KeepAspectRatio) : size, side);
    const int most =
        wanted != size && type.name() == "image/jpeg" ? mostScaledJpegMegapixels : mostMegapixels;
    if (const auto done = checkPixels(isSvg ? wanted : size, most); !done)
        return done.error();
    // Qt's own limit would refuse pictures within ours, at sixteen bits a channel.
    QImageReader::setAllocationLimit(8 * mostMegapixels);
    if (wanted != size)
        reader.setScaledSize(wanted);
    reader.setAutoTransform(true);
    QImage picture = reader.read();
    if (picture.isNull())
        return whyUnreadable(type);
    return picture;
}

} // namespace

Result<QImage> readPicture(const QString& path, Scaling scaling) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return Error{FileText::tr("“%1” is not a picture file.").arg(path)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{FileText::tr("The picture “%1” cannot be opened: %2").arg(path, file.errorString())};
    Result<QImage> picture = loadPicture(file, scaling);
    if (!picture)
        return Error{FileText::tr("“%1” cannot be used. %2").arg(info.fileName(), picture.error().message)};
    return picture;
}

Result<QImage> decodePicture(const QByteArray& bytes, Scaling scaling) {
    QBuffer file;
    file.setData(bytes);
    file.open(QIODevice::ReadOnly);
    return loadPicture(file, scaling);
}

bool looksLikePicture(const QByteArray& head) {
    QBuffer file;
    file.setData(head);
    file.open(QIODevice::ReadOnly);
    return QMimeDatabase().mimeTypeForData(&file).name().startsWith("image/") ||
           QImageReader(&file).canRead();
}

Result<> checkPictureSize(QSize size) {
    return checkPixels(size, mostMegapixels);
}

QStringList picturePatterns() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats() + QByteArrayList{"heic"})
        patterns << "*." + QString::fromLatin1(format);
    return patterns;
}

QSize sizeWithin(QSize size, int longestSide) {
    const bool fits = std::max(size.width(), size.height()) <= longestSide;
    return (fits ? size : size.scaled(longestSide, longestSide, Qt::KeepAspectRatio)).expandedTo({1, 1});
}

} // namespace puzzlebox
