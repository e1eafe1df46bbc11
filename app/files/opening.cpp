#include "app/files/opening.h"

#include "app/games/catalog.h"
#include "app/pictures/picture_loader.h"
#include "gamecore/base/text.h"

namespace puzzlebox {

Result<Document> documentIn(const QByteArray& bytes, const ReadingContext& context) {
    auto document = readDocument(rulebooks(), bytes, context);
    if (document || !looksLikePicture(bytes))
        return document;
    const Result<QImage> picture = decodePicture(bytes);
    return picture ? documentIn(*picture) : picture.error();
}

Result<Document> documentIn(const QImage& picture) {
    if (auto carried = readDocument(rulebooks(), picture.text(pictureTextKey).toUtf8()))
        return carried;
    if (const auto done = checkPictureSize(picture.size()); !done)
        return done.error();
    const QImage plain =
        picture.format() == QImage::Format_RGB32 ? picture : picture.convertToFormat(QImage::Format_ARGB32);
    const Size size{plain.width(), plain.height()};
    const std::span pixels(reinterpret_cast<const QRgb*>(plain.constBits()), size.cells());
    if (auto document = readDocument(rulebooks(), Bitmap{size, pixels}))
        return std::move(*document);
    return Error{
        FileText::tr("The picture cannot be read as a maze, because it is not a drawing in two plain "
                     "colours. The window can make a sliding puzzle of it.")};
}

} // namespace puzzlebox
