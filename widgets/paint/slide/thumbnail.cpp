#include "widgets/paint/slide/thumbnail.h"

#include "gamecore/slide/model/picture.h"
#include "widgets/paint/slide/slide_painter.h"
#include "widgets/paint/visible_cells.h"

#include <QImageReader>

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

QImage middleOfFile(const QString& path, int side) {
    QImageReader reader(path, "jpeg");
    const QSize covering = reader.size().scaled(side, side, Qt::KeepAspectRatioByExpanding);
    reader.setScaledSize(covering);
    return reader.read().copy((covering.width() - side) / 2, (covering.height() - side) / 2, side, side);
}

} // namespace

QImage thumbnailOf(const QString& choice, int side) {
    const QImage picture = choice.isEmpty()        ? medley(side)
                           : isPictureName(choice) ? renderPicture({choice, {3, 3}, (side + 2) / 3}).image
                                                   : middleOfFile(choice, side);
    QImage thumbnail(side, side, QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(Qt::transparent);
    QPainter painter(&thumbnail);
    if (!picture.isNull())
        paintWholePicture(painter, picture, thumbnail.rect());
    return thumbnail;
}

} // namespace puzzlebox::slide
