#include "app/files/opening.h"

#include "app/games/catalog.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/base/text.h"

#include <QXmlStreamReader>

namespace puzzlebox {
namespace {

/// The puzzle in the metadata of an SVG that Puzzlebox exported. Empty for any other file.
QByteArray carriedBySvg(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    if (!xml.readNextStartElement() || xml.name() != u"svg")
        return {};
    for (; xml.readNextStartElement(); xml.skipCurrentElement())
        if (xml.name() == u"metadata" && xml.attributes().value("id") == QLatin1String(pictureTextKey))
            return xml.readElementText().toUtf8();
    return {};
}

} // namespace

Result<Document> documentIn(const QByteArray& bytes, const ReadingContext& context) {
    if (const QByteArray carried = carriedBySvg(bytes); !carried.isEmpty())
        return readDocument(rulebooks(), carried, context);
    auto document = readDocument(rulebooks(), bytes, context);
    if (document || !looksLikePicture(bytes))
        return document;
    const Result<QImage> picture = decodePicture(bytes);
    return picture ? documentIn(*picture, context) : picture.error();
}

Result<Document> documentIn(const QImage& picture, const ReadingContext& context) {
    if (auto carried = readDocument(rulebooks(), picture.text(pictureTextKey).toUtf8(), context))
        return carried;
    if (const auto done = checkPictureSize(picture.size()); !done)
        return done.error();
    const QImage plain =
        picture.format() == QImage::Format_RGB32 ? picture : picture.convertToFormat(QImage::Format_ARGB32);
    const Size size{plain.width(), plain.height()};
    const std::span pixels(reinterpret_cast<const QRgb*>(plain.constBits()), size.cells());
    if (auto document = readDocument(rulebooks(), Bitmap{size, pixels}, context))
        return std::move(*document);
    return Error{FileText::tr(
        "No maze or board was found in the picture. The window can make a sliding puzzle of it.")};
}

} // namespace puzzlebox
