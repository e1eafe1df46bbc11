#include "widgets/paint/slide/photo_part.h"

#include <QBuffer>
#include <QImageReader>

namespace puzzlebox::slide {

QRectF middlePart(QSizeF picture, Size board) {
    QRectF part({}, QSizeF(board.columns, board.rows).scaled(picture, Qt::KeepAspectRatio));
    part.moveCenter(QRectF({}, picture).center());
    return part;
}

QImage middleOfJpeg(const QByteArray& jpeg, Size board, int side) {
    // Puzzlebox keeps small copies, but a saved game can hold any bytes.
    constexpr qint64 mostPixels = 110'000'000;
    constexpr int longestSide = 3072;
    QBuffer file;
    file.setData(jpeg);
    QImageReader reader(&file, "jpeg");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (size.isEmpty() || qint64{size.width()} * size.height() > mostPixels)
        return {};
    if (std::max(size.width(), size.height()) > longestSide)
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage photo = reader.read().convertToFormat(QImage::Format_RGB32);
    if (photo.isNull())
        return {};
    return photo.copy(middlePart(photo.size(), board).toAlignedRect() & photo.rect())
        .scaled(board.columns * side, board.rows * side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace puzzlebox::slide
