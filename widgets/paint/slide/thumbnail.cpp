#include "widgets/paint/slide/thumbnail.h"

#include "gamecore/slide/model/picture.h"
#include "widgets/paint/slide/photo_part.h"
#include "widgets/paint/slide/slide_painter.h"
#include "widgets/paint/visible_cells.h"

namespace puzzlebox::slide {
namespace {

QImage medley(int side) {
    constexpr Size quarters{2, 2};
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    for (int cell = 0; cell < quarters.cells(); ++cell)
        painter.drawImage(cellsRect(image.rect(), quarters, areaOf(quarters, cell)),
                          renderPicture({builtInPictures()[cell].key, {1, 1}, side / 2}).image);
    return image;
}

QImage framedThumbnail(const QImage& picture, int side) {
    QImage thumbnail(side, side, QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(Qt::transparent);
    QPainter painter(&thumbnail);
    if (!picture.isNull())
        paintWholePicture(painter, picture, thumbnail.rect());
    return thumbnail;
}

} // namespace

QImage thumbnailOf(const QString& name, int side) {
    return framedThumbnail(
        name.isEmpty() ? medley(side) : renderPicture({name, {3, 3}, (side + 2) / 3}).image, side);
}

QImage thumbnailOfJpeg(const QByteArray& jpeg, int side) {
    return framedThumbnail(middleOfJpeg(jpeg, {1, 1}, side), side);
}

} // namespace puzzlebox::slide
