#include "widgets/paint/art.h"

#include <QCache>
#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QThreadStorage>

namespace puzzlebox {
namespace {

QByteArray source(const QString& name, const QColor& tint) {
    return artSource(name).replace("currentColor", tint.name()).toUtf8();
}

void render(QPainter& painter, const QByteArray& svg, const QRectF& rect, Qt::AspectRatioMode mode) {
    QSvgRenderer renderer(svg);
    QRectF target({}, renderer.viewBoxF().size().scaled(rect.size(), mode));
    target.moveCenter(rect.center());
    renderer.render(&painter, target);
}

QImage rendered(const QByteArray& svg, QSize size, Qt::AspectRatioMode mode) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    render(painter, svg, image.rect(), mode);
    return image;
}

} // namespace

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

QImage renderArt(const QString& name, QSize size, const QColor& tint) {
    return rendered(source(name, tint), size, Qt::KeepAspectRatioByExpanding);
}

void paintArt(QPainter& painter, const QString& name, const QRectF& rect, const QColor& tint) {
    if (!paintsPixels(painter)) {
        render(painter, source(name, tint), rect, Qt::KeepAspectRatio);
        return;
    }
    const QTransform toDevice = painter.deviceTransform();
    const QSize pixels = (rect.size() * std::hypot(toDevice.m11(), toDevice.m12())).toSize();
    if (pixels.isEmpty() || (painter.hasClipping() && !painter.clipBoundingRect().intersects(rect)))
        return;
    constexpr qsizetype cacheBytes = 8 << 20;
    static QThreadStorage<QCache<QString, QImage>> caches;
    auto& cache = caches.localData();
    cache.setMaxCost(cacheBytes);
    const QString key =
        QStringLiteral("%1 %2 %3 %4").arg(name).arg(pixels.width()).arg(pixels.height()).arg(tint.rgb());
    const QImage image =
        cache.contains(key) ? *cache[key] : rendered(source(name, tint), pixels, Qt::KeepAspectRatio);
    if (!cache.contains(key))
        cache.insert(key, new QImage(image), image.sizeInBytes());
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toDevice.isRotating());
    painter.drawImage(rect, image);
    painter.restore();
}

QString artSource(const QString& name) {
    QFile file(":/art/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString recoloured(const QString& svg, const std::function<QColor(const QColor&)>& change) {
    static const QRegularExpression colour(R"re((?<=fill="|stroke="|color=")#[0-9A-Fa-f]{6}(?="))re");
    QString changed = svg;
    for (const QRegularExpressionMatch& match : colour.globalMatch(svg))
        changed.replace(match.capturedStart(), match.capturedLength(),
                        change(QColor(match.capturedView())).name());
    return changed;
}

QPen roundPen(double width, const QColor& colour) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPolygonF burst(QPointF middle, int points, double outer, double inner) {
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner)
        corners << middle + QLineF::fromPolar(corner % 2 == 0 ? outer : inner, corner * 180.0 / points).p2();
    return corners;
}

QRectF squareAround(QPointF middle, double side) {
    return {middle - QPointF(side, side) / 2, QSizeF(side, side)};
}

QRectF fitted(QSizeF shape, const QRectF& room) {
    QRectF rect({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    rect.moveCenter(room.center());
    return rect;
}

} // namespace puzzlebox
