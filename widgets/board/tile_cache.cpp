#include "widgets/board/tile_cache.h"

#include "widgets/paint/device_pixels.h"

#include <QPainter>
#include <cmath>

namespace puzzlebox {
namespace {

constexpr int tileSide = 256;

QRect tilesUnder(const QRectF& area, const QRectF& board, double side) {
    return QRectF((area.topLeft() - board.topLeft()) / side, area.size() / side).toAlignedRect();
}

} // namespace

void TileCache::paint(QPainter& painter, const QRectF& board, const QColor& ground, const Paint& paintLayer) {
    const double ratio = painter.device()->devicePixelRatio();
    if (pixels_ != board.size() * ratio || ground_ != ground)
        clear();
    pixels_ = board.size() * ratio;
    ground_ = ground;

    const double side = tileSide / ratio;
    const QRect needed = tilesUnder(painter.clipBoundingRect() + QMarginsF(0.5, 0.5, 0.5, 0.5), board, side);
    QRect missing;
    for (int y = needed.top(); y <= needed.bottom(); ++y)
        for (int x = needed.left(); x <= needed.right(); ++x) {
            if (tiles_.contains({x, y}))
                continue;
            if (paintsAtOnce_)
                missing |= QRect(x, y, 1, 1);
            else
                fill({x, y, 1, 1}, board.size(), ratio, paintLayer);
        }
    if (!missing.isEmpty())
        fill(missing, board.size(), ratio, paintLayer);
    const DevicePixels device(painter);
    for (int y = needed.top(); y <= needed.bottom(); ++y)
        for (int x = needed.left(); x <= needed.right(); ++x)
            painter.drawImage(device.at(board.topLeft()) + QPoint(x, y) * tileSide, tiles_[{x, y}]);

    const QRect kept = tilesUnder(painter.window(), board, side).adjusted(-1, -1, 1, 1);
    if (tiles_.size() > kept.width() * kept.height())
        tiles_.removeIf([&](const auto& tile) { return !kept.contains(tile.key()); });
}

void TileCache::fill(const QRect& tiles, QSizeF board, double ratio, const Paint& paintLayer) {
    QImage image(tiles.size() * tileSide, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    image.fill(ground_);
    QPainter painter(&image);
    painter.setClipRect(QRectF({}, image.deviceIndependentSize()));
    paintLayer(painter, QRectF(QPointF(tiles.topLeft()) * -tileSide / ratio, board));
    painter.end();
    image.setDevicePixelRatio(1);
    for (int y = 0; y < tiles.height(); ++y)
        for (int x = 0; x < tiles.width(); ++x)
            tiles_[tiles.topLeft() + QPoint(x, y)] =
                image.width() * image.height() == tileSide * tileSide
                    ? image
                    : image.copy(x * tileSide, y * tileSide, tileSide, tileSide);
}

void TileCache::drop(const QRectF& area, const QRectF& board, double pixelRatio) {
    const QRect stale = tilesUnder(area, board, tileSide / pixelRatio);
    for (int y = stale.top(); y <= stale.bottom(); ++y)
        for (int x = stale.left(); x <= stale.right(); ++x)
            tiles_.remove({x, y});
}

} // namespace puzzlebox
