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
    const DevicePixels device(painter);
    for (int y = needed.top(); y <= needed.bottom(); ++y) {
        for (int x = needed.left(); x <= needed.right(); ++x) {
            const QPointF offset = QPointF(x, y) * side;
            QImage& tile = tiles_[{x, y}];
            if (tile.isNull()) {
                tile = QImage(tileSide, tileSide, QImage::Format_RGB32);
                tile.setDevicePixelRatio(ratio);
                tile.fill(ground);
                QPainter tilePainter(&tile);
                tilePainter.setClipRect(QRectF(0, 0, side, side));
                paintLayer(tilePainter, QRectF(-offset, board.size()));
                tilePainter.end();
                tile.setDevicePixelRatio(1);
            }
            painter.drawImage(device.at(board.topLeft()) + QPoint(x, y) * tileSide, tile);
        }
    }

    const QRect kept = tilesUnder(painter.window(), board, side).adjusted(-1, -1, 1, 1);
    if (tiles_.size() > kept.width() * kept.height())
        tiles_.removeIf([&](const auto& tile) { return !kept.contains(tile.key()); });
}

void TileCache::drop(const QRectF& area, const QRectF& board, double pixelRatio) {
    const QRect stale = tilesUnder(area, board, tileSide / pixelRatio);
    for (int y = stale.top(); y <= stale.bottom(); ++y)
        for (int x = stale.left(); x <= stale.right(); ++x)
            tiles_.remove({x, y});
}

} // namespace puzzlebox
