#include "widgets/paint/maze/winding/picture_painter.h"

#include "widgets/paint/art.h"
#include "widgets/paint/device_pixels.h"
#include "widgets/paint/maze/winding/paths_painter.h"
#include "widgets/paint/maze/winding/scenery.h"
#include "widgets/paint/theme.h"

#include <QPaintEngine>
#include <QPainter>
#include <QThreadStorage>

namespace puzzlebox::maze {
namespace {

/// A unit of a scene's drawing, which is also what its lines are measured in, on the plane.
double drawingUnitOf(const Network& network) {
    const QSizeF canvas = canvasOf(layoutOf(network));
    return std::sqrt(network.extent.width() * network.extent.height() / (canvas.width() * canvas.height()));
}

/// The window paints one maze again and again.
const std::vector<PlacedProp>& rememberedScenery(const Maze& maze) {
    static QThreadStorage<std::pair<std::pair<std::uint64_t, QString>, std::vector<PlacedProp>>> remembered;
    auto& [owner, scenery] = remembered.localData();
    if (const std::pair key(fingerprintOf(maze.lattice.network()), maze.scene());
        std::exchange(owner, key) != key) {
        Maze whole = maze;
        whole.open = whole.inner;
        scenery = sceneryOf(whole);
    }
    return scenery;
}

enum class SceneLayer : std::uint8_t { Backdrop, Scenery };

void paintLayer(QPainter& painter, const Maze& maze, const SceneDrawing& drawing, SceneLayer layer) {
    const Network& network = maze.lattice.network();
    const QSizeF canvas = canvasOf(layoutOf(network));
    painter.save();
    painter.scale(network.extent.width() / canvas.width(), network.extent.height() / canvas.height());
    painter.setClipRect(QRectF({}, canvas), Qt::IntersectClip);
    if (layer == SceneLayer::Backdrop) {
        drawing.paint(painter, layoutOf(network), "back");
        return painter.restore();
    }
    const QRectF shown = painter.clipBoundingRect();
    const QTransform onCanvas = painter.transform();
    for (const auto& [prop, toCanvas] : rememberedScenery(maze))
        if (shown.intersects(toCanvas.mapRect(prop.bounds))) {
            painter.setTransform(toCanvas * onCanvas);
            drawing.paint(painter, prop);
        }
    painter.restore();
}

void paintBorder(QPainter& painter, const Network& network, const PictureStyle& style) {
    const double unit = drawingUnitOf(network);
    const QRectF picture({}, network.extent);
    QPainterPath border;
    border.addRoundedRect(picture, 7 * unit, 7 * unit);
    // Qt writes no clips to SVG, so there whatever sticks out must be covered.
    const double overhang =
        painter.paintEngine()->type() == QPaintEngine::SVG ? 100 * unit : (style.seen ? 1.5 : 0.2);
    QPainterPath corners = border;
    corners.addRect(picture.adjusted(-overhang, -overhang, overhang, overhang));
    painter.fillPath(corners, style.surround);
    painter.strokePath(border, roundPen(std::min(0.8 * unit, 0.4), inked(Theme::light().ink, style.inking)));
}

void paintSilhouette(QPainter& painter, const Network& network, const PictureStyle& style) {
    const Inking inking = style.inking;
    constexpr std::array<QRgb, 6> colours{0xF7A1B0, 0xFFC05C, 0x8FD48A, 0x7CC4F2, 0xBBA3EE, 0x6FD3C4};
    QPainterPath outline;
    for (const Contour& contour : network.silhouette) {
        outline.moveTo((contour.back() + contour.front()) / 2);
        for (size_t point = 0; point < contour.size(); ++point)
            outline.quadTo(contour[point], (contour[point] + contour[(point + 1) % contour.size()]) / 2);
    }
    painter.setPen(roundPen(std::min(1.1 * drawingUnitOf(network), 0.2), inked(Theme::light().ink, inking)));
    painter.setBrush(inked(colours[style.isDraft ? 0 : fingerprintOf(network) % colours.size()], inking));
    painter.drawPath(outline);
}

QImage discOf(double radius, const QColor& colour) {
    const int half = qCeil(radius) + 1;
    QImage disc(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
    disc.fill(Qt::transparent);
    QPainter painter(&disc);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(half, half), radius, radius);
    return disc;
}

/// One cloud bank of many puffs. Stamping a ready disc is several times quicker than filling each.
void paintCloud(QPainter& painter, const std::vector<QPointF>& puffs, double radius, bool hasEdge,
                Inking inking) {
    const QRectF shown = painter.clipBoundingRect().adjusted(-2, -2, 2, 2);
    const double scale = painter.deviceTransform().m11();
    const DevicePixels device(painter);
    const auto stamp = [&](double reach, const QColor& colour) {
        const QImage disc = discOf(reach * scale, inked(colour, inking));
        for (const QPointF puff : puffs)
            if (!painter.hasClipping() || shown.contains(puff))
                painter.drawImage(device.at(puff) - QPoint(disc.width(), disc.height()) / 2, disc);
    };
    if (hasEdge)
        stamp(radius + 0.09, {170, 184, 206});
    stamp(radius, {222, 229, 240});
}

std::vector<QPointF> unseenPlaces(const Maze& maze, const std::vector<bool>& seen) {
    std::vector<QPointF> places;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        if (!seen[cell] && !maze.isGoal(cell))
            places.push_back(centreOf(maze.lattice, cell));
    return places;
}

/// Just beyond where paths leave what has been seen. Uncovered, each would look like a dead end.
std::vector<QPointF> edgeOfSight(const Maze& maze, const std::vector<bool>& seen) {
    std::vector<QPointF> places;
    for (int cell = 0; cell < maze.lattice.cells(); ++cell)
        maze.forEachJoined(cell, [&](int beyond) {
            if (seen[cell] && !seen[beyond])
                places.push_back(pointAlong(maze.lattice, cell, beyond, 0.5) +
                                 headingOf(maze.lattice, cell, beyond) * 0.45);
        });
    return places;
}

PathStyle pathStyleOf(const SceneDrawing* drawing, const PictureStyle& style) {
    PathStyle paths{inked(QColor(drawing ? drawing->setting("path") : "#FFFDF6"), style.inking),
                    inked(Theme::light().ink, style.inking)};
    // At dusk the paths stay lit.
    if (style.inking == Inking::Dusk)
        paths.fill = mix(paths.fill, pathStyleOf(drawing, {}).fill, 0.6);
    if (style.inking == Inking::LineArt)
        paths.verge = QColor(222, 222, 222);
    if (const QString marks = drawing && !style.isBare ? drawing->setting("marks") : ""; marks == "dashes")
        paths.marks = PathStyle::Marks::Dashes;
    else if (marks == "rails")
        paths.marks = PathStyle::Marks::Rails;
    return paths;
}

void paintGround(QPainter& painter, const Maze& maze, const SceneDrawing* drawing,
                 const PictureStyle& style) {
    const bool hasBackdrop = drawing && !style.isBare;
    if (hasBackdrop)
        paintLayer(painter, maze, *drawing, SceneLayer::Backdrop);
    paintSilhouette(painter, maze.lattice.network(), style);
    if (const QColor verge = pathStyleOf(drawing, style).verge; verge.isValid() && !style.isBare)
        shadeNarrowGaps(painter, maze, verge);
    if (hasBackdrop && !style.isDraft)
        paintLayer(painter, maze, *drawing, SceneLayer::Scenery);
}

void paintOverGround(QPainter& painter, const Maze& maze, const SceneDrawing* drawing,
                     const PictureStyle& style) {
    if (style.seen)
        paintCloud(painter, unseenPlaces(maze, *style.seen), 1.65, true, style.inking);
    paintPaths(painter, maze, pathStyleOf(drawing, style), style.seen);
    if (style.seen)
        paintCloud(painter, edgeOfSight(maze, *style.seen), 0.85, false, style.inking);
    if (drawing && !style.isBare)
        paintBorder(painter, maze.lattice.network(), style);
}

} // namespace

PictureStyle screenStyle(const Theme& theme, PictureStyle::Layers layers) {
    return {.inking = theme.isDark ? Inking::Dusk : Inking::Colour, .surround = theme.card, .layers = layers};
}

void paintPicture(QPainter& painter, const Maze& maze, const Frame& frame, const PictureStyle& style) {
    const SceneDrawing* drawing = SceneDrawing::of(maze.scene(), style.inking);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(frame.origin);
    painter.scale(frame.scale, frame.scale);
    if (style.layers != PictureStyle::Layers::OverGround)
        paintGround(painter, maze, drawing, style);
    if (style.layers != PictureStyle::Layers::Ground)
        paintOverGround(painter, maze, drawing, style);
    painter.restore();
}

} // namespace puzzlebox::maze
