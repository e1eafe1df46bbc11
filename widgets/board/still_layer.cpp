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
    picture_ = {};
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
        picture_ = jobFor(whole & inSight, board.size())({});
    }
    const bool isSharp = picture_.boardPixels == pixels;
    if (!painter_.isBusy() && (std::exchange(isStale_, false) || !isSharp ||
                               !picture_.place.contains(whole & grownBy(inSight, leastLayerReach))))
        painter_.run(jobFor(whole & grownBy(inSight, layerReach), board.size()), [this](Picture picture) {
            picture_ = std::move(picture);
            widget_.update();
        });

    const DevicePixels device(painter);
    painter.translate(device.at(board.topLeft()));
    const double zoom = pixels.width() / picture_.boardPixels.width();
    const QRect covered = QTransform::fromScale(zoom, zoom).mapRect(picture_.place);
    painter.drawImage(covered, picture_.image);
    for (const QRect& bare : QRegion(clip) - covered) {
        if (ground_ == Ground::Card)
            painter.fillRect(bare, theme_->card);
        // A pan has outrun the worker.
        if (isSharp && bare.intersects(whole & inSight))
            painter.drawImage((bare & whole).topLeft(), jobFor(bare & whole, board.size())({}).image);
    }
}

} // namespace puzzlebox
