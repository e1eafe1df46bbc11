#include "widgets/paint/playroom.h"

#include "widgets/paint/art.h"

#include <QCache>
#include <QPainter>
#include <QThreadStorage>

namespace puzzlebox {
namespace {

QImage silhouetteOf(QImage drawing, const QColor& colour) {
    QPainter painter(&drawing);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(drawing.rect(), colour);
    painter.end();
    return drawing;
}

QImage cutSticker(const QString& art, int side) {
    const double edge = side * 0.055;
    const QImage drawing = renderArt(art, QSize(1, 1) * (side * 0.84));
    const QPointF corner = QPointF(1, 1) * (side - drawing.width()) / 2;
    const QImage white = silhouetteOf(drawing, Qt::white);
    QImage backing(side, side, QImage::Format_ARGB32_Premultiplied);
    backing.fill(Qt::transparent);
    QImage sticker = backing.copy();
    QPainter painter(&backing);
    for (int degrees = 0; degrees < 360; degrees += 15)
        painter.drawImage(corner + QLineF::fromPolar(edge, degrees).p2(), white);
    painter.end();
    painter.begin(&sticker);
    painter.drawImage(QPointF(0, edge * 0.4), silhouetteOf(backing, QColor(0, 0, 0, 70)));
    painter.drawImage(QPointF(), backing);
    painter.drawImage(corner, drawing);
    painter.end();
    return sticker;
}

} // namespace

QColor playroomColour(const Theme& theme) {
    return theme.isDark ? mix(theme.window, 0x2B4A7A, 0.35) : QColor(0xCDEBFA);
}

QColor toned(const QColor& colour, const Theme& theme) {
    return theme.isDark ? mix(colour, theme.window, 0.12) : colour;
}

void paintSticker(QPainter& painter, const QString& art, const QRectF& box) {
    constexpr int sideOnPaper = 480;
    constexpr qsizetype cacheBytes = 16 << 20;
    const int side =
        paintsPixels(painter) ? qRound(box.width() * painter.deviceTransform().m11()) : sideOnPaper;
    if (side < 2)
        return;
    static QThreadStorage<QCache<QString, QImage>> caches;
    auto& cache = caches.localData();
    cache.setMaxCost(cacheBytes);
    const QString key = art + ' ' + QString::number(side);
    const QImage sticker = cache.contains(key) ? *cache[key] : cutSticker(art, side);
    cache.insert(key, new QImage(sticker), sticker.sizeInBytes());
    painter.drawImage(box, sticker);
}

std::vector<QRectF> boxesIn(const QRectF& room, int count) {
    const auto rowsOf = [count](int columns) { return (count + columns - 1) / columns; };
    const auto sideWith = [&](int columns) {
        return std::min(room.width() / columns, room.height() / rowsOf(columns));
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more)
        columns = sideWith(more) > sideWith(columns) ? more : columns;
    std::vector<QRectF> boxes;
    boxes.reserve(count);
    for (int box = 0; box < count; ++box) {
        const int row = box / columns;
        const int inRow = std::min(columns, count - row * columns);
        const QPointF place(box % columns - (inRow - 1) / 2.0, row - (rowsOf(columns) - 1) / 2.0);
        boxes.push_back(squareAround(room.center() + place * sideWith(columns), sideWith(columns)));
    }
    return boxes;
}

} // namespace puzzlebox
