#include "widgets/paint/maze/winding/scene_drawing.h"

#include "gamecore/maze/generate/scenes.h"
#include "widgets/paint/art.h"
#include "widgets/paint/theme.h"

#include <QPainter>
#include <QThreadStorage>
#include <QXmlStreamReader>
#include <map>

namespace puzzlebox::maze {
namespace {

QString idOf(Layout layout, const QString& part) {
    return (layout == Layout::Wide ? "wide-" : "tall-") + part;
}

} // namespace

QColor inked(const QColor& colour, Inking inking) {
    switch (inking) {
    case Inking::Colour: return colour;
    case Inking::Dusk:
        return {colour.red() * 78 / 100, colour.green() * 79 / 100, colour.blue() * 82 / 100 + 8};
    case Inking::LineArt: break;
    }
    return colour == Theme::light().ink ? Qt::black : Qt::white;
}

const SceneDrawing* SceneDrawing::of(const QString& scene, Inking inking) {
    static QThreadStorage<std::map<std::pair<QString, Inking>, SceneDrawing>> drawings;
    auto& parsed = drawings.localData();
    if (const auto found = parsed.find({scene, inking}); found != parsed.end())
        return &found->second;
    if (scene.isEmpty() || storyOf(scene).isEmpty())
        return nullptr;
    return &parsed.try_emplace({scene, inking}, artSource("scenes/" + scene), inking).first->second;
}

SceneDrawing::SceneDrawing(const QString& svg, Inking inking)
    : renderer_(recoloured(svg, [inking](const QColor& colour) { return inked(colour, inking); }).toUtf8()) {
    for (QXmlStreamReader xml(svg); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const QString id = attributes.value("id").toString();
        const auto number = [&](const char* name) {
            return attributes.value(QLatin1String(name)).toDouble();
        };
        if (xml.name() == u"svg")
            for (const QXmlStreamAttribute& attribute : attributes)
                settings_[attribute.name().toString()] = attribute.value().toString();
        if (xml.name() == u"line")
            lines_[id] = {number("x1"), number("y1"), number("x2"), number("y2")};
        if (id.startsWith("prop-"))
            props_.push_back(
                {id, renderer_.boundsOnElement(id), id.section('-', 1, 1).toInt(), id.endsWith("-once")});
    }
}

void SceneDrawing::paint(QPainter& painter, Layout layout, const QString& part) const {
    if (const QString id = idOf(layout, part); renderer_.elementExists(id))
        renderer_.render(&painter, id, renderer_.boundsOnElement(id));
}

void SceneDrawing::paint(QPainter& painter, const Prop& prop) const {
    renderer_.render(&painter, prop.id, prop.bounds);
}

QImage SceneDrawing::areaOf(Layout layout, const QString& part, double scale) const {
    QImage image((canvasOf(layout) * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter, layout, part);
    return image;
}

QRectF SceneDrawing::boxOf(Layout layout, const QString& part) const {
    return renderer_.boundsOnElement(idOf(layout, part));
}

QLineF SceneDrawing::lineOf(Layout layout, const QString& part) const {
    return lines_.value(idOf(layout, part));
}

Layout layoutOf(const Network& network) {
    return network.extent.width() > network.extent.height() ? Layout::Wide : Layout::Tall;
}

Stencil blackPartOf(const QImage& area) {
    const auto* const pixels = reinterpret_cast<const QRgb*>(area.constBits());
    const int width = area.width();
    return Stencil::of({width, area.height()},
                       [=](int x, int y) { return qGreen(pixels[y * width + x]) < 128; });
}

Site siteOf(const QString& scene, Layout layout) {
    constexpr double pixelsPerUnit = 1.5;
    const QTransform toPixels = QTransform::fromScale(pixelsPerUnit, pixelsPerUnit);
    const SceneDrawing& drawing = *SceneDrawing::of(scene);
    QImage region = drawing.areaOf(layout, "region", pixelsPerUnit);
    const QRectF traveller = toPixels.mapRect(drawing.boxOf(layout, "traveller"));
    const QRectF goal = toPixels.mapRect(drawing.boxOf(layout, "goal"));
    QPainter painter(&region);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    for (const QRectF& figure : {traveller, goal})
        painter.drawRoundedRect(figure, 60, 60, Qt::RelativeSize);
    painter.end();
    return {blackPartOf(region),
            region.rect(),
            traveller,
            goal,
            toPixels.map(drawing.lineOf(layout, "in")),
            toPixels.map(drawing.lineOf(layout, "out")),
            scene,
            drawing.setting("clearings") == "yes"};
}

} // namespace puzzlebox::maze
