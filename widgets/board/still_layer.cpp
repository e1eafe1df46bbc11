#include "widgets/board/still_layer.h"

#include "widgets/controls/appearance.h"
#include "widgets/paint/device_pixels.h"

namespace puzzlebox {
namespace {

/// In device pixels: how far beyond the widget a picture reaches, and how little of that brings on the next.
constexpr int layerReach = 256;
constexpr int leastLayerReach = 96;
/// Walls may stick out of a board by this much.
constexpr int layerBleed = 8;

QRect grownBy(const QRect& rect, int pixels) {
    return rect.adjusted(-pixels, -pixels, pixels, pixels);
}

} // namespace

void StillLayer::clear() {
    painter_.cancel();
    picture_ = overview_ = {};
    theme_ = nullptr;
}

void StillLayer::refresh() {
    isStale_ = true;
}

std::function<StillLayer::Picture(const Job&)> StillLayer::jobFor(const QRect& place, QSizeF board) const {
    return [=, paint = makePaint_(), ratio = widget_.devicePixelRatio(),
            ground = ground_ == Ground::Card ? theme_->card : QColor(Qt::transparent)](const Job&) {
        QImage image(place.size(),
                     ground.alpha() == 0 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        image.fill(ground);
        QPainter painter(&image);
        painter.setClipRect(QRectF({}, image.deviceIndependentSize()));
        paint(painter, QRectF(-QPointF(place.topLeft()) / ratio, board));
        painter.end();
        image.setDevicePixelRatio(1);
        return Picture{image, place, board * ratio};
    };
}

void StillLayer::keep(Picture picture) {
    picture_ = std::move(picture);
    if (QRectF(picture_.place).contains(QRectF({}, picture_.boardPixels)))
        overview_ = picture_;
}

void StillLayer::paint(QPainter& painter, const QRectF& board) {
    const double ratio = widget_.devicePixelRatio();
    const QSizeF pixels = board.size() * ratio;
    const auto pixelsOf = [&](const QRectF& area) {
        return QRectF((area.topLeft() - board.topLeft()) * ratio, area.size() * ratio).toAlignedRect();
    };
    const QRect whole = pixelsOf(board + QMarginsF(1, 1, 1, 1) * layerBleed);
    const QRect inSight = pixelsOf(widget_.rect());
    const QRect clip = grownBy(pixelsOf(painter.clipBoundingRect()), 1);
    if (theme_ != &currentTheme()) {
        clear();
        theme_ = &currentTheme();
        isStale_ = false;
        keep(jobFor(whole & inSight, board.size())({}));
    }
    const bool isSharp = picture_.boardPixels == pixels;
    if (!painter_.isBusy() && (std::exchange(isStale_, false) || !isSharp ||
                               !picture_.place.contains(whole & grownBy(inSight, leastLayerReach))))
        painter_.run(jobFor(whole & grownBy(inSight, layerReach), board.size()), [this](Picture picture) {
            keep(std::move(picture));
            widget_.update();
        });

    const DevicePixels device(painter);
    painter.translate(device.at(board.topLeft()));
    const auto placeOf = [&](const Picture& picture) {
        const double zoom = pixels.width() / picture.boardPixels.width();
        return QTransform::fromScale(zoom, zoom).mapRect(picture.place);
    };
    painter.drawImage(placeOf(picture_), picture_.image);
    for (const QRect& bare : QRegion(clip) - placeOf(picture_)) {
        if (ground_ == Ground::Card)
            painter.fillRect(bare, theme_->card);
        // Where the worker has been outrun.
        const QRect lacking = bare & whole;
        if (!lacking.intersects(inSight))
            continue;
        if (!overview_.image.isNull()) {
            painter.save();
            painter.setClipRect(lacking, Qt::IntersectClip);
            painter.drawImage(placeOf(overview_), overview_.image);
            painter.restore();
        } else if (isSharp) {
            painter.drawImage(lacking.topLeft(), jobFor(lacking, board.size())({}).image);
        }
    }
}

} // namespace puzzlebox
