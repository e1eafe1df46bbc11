#include "app/files/opening.h"

#include "app/games/catalog.h"
#include "gamecore/base/text.h"

#include <QBuffer>
#include <QImageReader>

namespace puzzlebox {
namespace {

Result<> checkPixels(QSize size) {
    if (qint64{size.width()} * size.height() <= qint64{largestPictureMegapixels} * 1'000'000)
        return {};
    return Error{Text::tr("The picture is %1, and the limit for reading a maze is %2 megapixels.")
                     .arg(sizeTitle({size.width(), size.height()}))
                     .arg(largestPictureMegapixels)};
}

} // namespace

Result<Document> documentIn(const QByteArray& bytes) {
    auto document = readDocument(rulebooks(), bytes);
    if (document)
        return document;
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // The formats with no signature would claim other files too.
    static const QByteArrayList formats{"png",  "jpeg", "gif", "bmp", "webp",
                                        "tiff", "svg",  "pbm", "pgm", "ppm"};
    if (!formats.contains(reader.format()))
        return document;
    if (const auto done = checkPixels(reader.size()); !done)
        return done.error();
    // Qt's own limit would refuse pictures within ours, at sixteen bits a channel.
    QImageReader::setAllocationLimit(8 * largestPictureMegapixels);
    const QImage picture = reader.read();
    if (picture.isNull())
        return Error{Text::tr("The picture is damaged: %1.").arg(reader.errorString())};
    return documentIn(picture);
}

Result<Document> documentIn(const QImage& picture) {
    if (auto carried = readDocument(rulebooks(), picture.text(pictureTextKey).toUtf8()))
        return carried;
    if (const auto done = checkPixels(picture.size()); !done)
        return done.error();
    const QImage plain =
        picture.format() == QImage::Format_RGB32 ? picture : picture.convertToFormat(QImage::Format_ARGB32);
    const Size size{plain.width(), plain.height()};
    const std::span pixels(reinterpret_cast<const QRgb*>(plain.constBits()), size.cells());
    if (auto document = readDocument(rulebooks(), Bitmap{size, pixels}))
        return std::move(*document);
    return Error{Text::tr("The picture cannot be read as a maze, because it is not a drawing in two plain "
                          "colours. The window can make a sliding puzzle of it.")};
}

} // namespace puzzlebox
