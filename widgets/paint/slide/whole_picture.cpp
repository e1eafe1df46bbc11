#include "widgets/paint/slide/whole_picture.h"

#include "gamecore/slide/model/picture.h"
#include "widgets/paint/art.h"
#include "widgets/paint/theme.h"
#include "widgets/paint/visible_cells.h"

#include <QBuffer>
#include <QImageReader>

namespace puzzlebox::slide {
namespace {

QImage numberedCells(const TileStyle& style, QSize pixels) {
    const Theme& theme = Theme::light();
    const QColor ground = style.ground.value_or(theme.tray.rgb());
    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setFont(boardFont(std::max(1.0, style.side * (style.size.cells() > 100 ? 0.42 : 0.46))));
    for (int home = 0; home < style.size.cells(); ++home) {
        const QRectF cell = cellsRect(image.rect(), style.size, areaOf(style.size, home));
        const bool isGap = home == style.size.cells() - 1;
        painter.fillRect(cell, isGap ? ground : bandColour(style, home).value_or(theme.covered));
        painter.setPen(ground);
        if (style.side >= 24) // On smaller cells a line would show on the tile's face.
            painter.drawRect(cell);
        painter.setPen(theme.ink);
        if (!isGap)
            painter.drawText(cell, Qt::AlignCenter, QString::number(home + 1));
    }
    return image;
}

} // namespace

std::optional<QColor> bandColour(const TileStyle& style, int home) {
    // Neighbours differ in lightness as well as in hue.
    static constexpr std::array<QRgb, 7> colours{0xFF9A90, 0xFFE08A, 0x7FCB9B, 0xBFE3FF,
                                                 0xB9A2F0, 0xFFD0B0, 0x6FC7CE};
    if (style.bands == Bands::None)
        return std::nullopt;
    const Point place = style.size.pointOf(home);
    return QColor(
        colours[(style.bands == Bands::Rows ? place.y : std::min(place.x, place.y)) % colours.size()]);
}

WholePicture renderPicture(const TileStyle& style) {
    const QSize pixels = QSize(style.size.columns, style.size.rows) * style.side;
    if (isPhoto(style.picture)) {
        if (QImage photo = middleOfJpeg(jpegOf(style.picture), style.size, style.side); !photo.isNull())
            return {std::move(photo)};
    } else if (style.picture != plainNumbers) {
        return {renderArt("pictures/" + style.picture, pixels).convertToFormat(QImage::Format_RGB32)};
    }
    return {numberedCells(style, pixels), true};
}

QRectF middlePart(QSizeF picture, Size board) {
    return fitted(QSizeF(board.columns, board.rows), QRectF({}, picture));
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
