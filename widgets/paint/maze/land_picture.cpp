#include "widgets/paint/maze/land_picture.h"

#include "widgets/paint/art.h"
#include "widgets/paint/maze/winding/scene_drawing.h"

#include <QPainter>
#include <QXmlStreamReader>

namespace puzzlebox::maze {

LandPicture::LandPicture(const QString& land) : svg_(artSource("journey/land-" + land)) {
    for (QXmlStreamReader xml(svg_); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"circle")
            continue;
        const QXmlStreamAttributes mark = xml.attributes();
        marks_[mark.value("id").toString()] = {mark.value("cx").toDouble(), mark.value("cy").toDouble()};
    }
}

const QImage& LandPicture::image(int width, const Theme& theme) {
    if (std::exchange(isDusk_, theme.isDark) == theme.isDark && image_.width() == width)
        return image_;
    image_ =
        QImage(width, qRound(width * drawn.height() / drawn.width()), QImage::Format_ARGB32_Premultiplied);
    image_.fill(Qt::transparent);
    const Inking inking = isDusk_ ? Inking::Dusk : Inking::Colour;
    QPainter painter(&image_);
    QSvgRenderer(recoloured(svg_, [inking](const QColor& colour) { return inked(colour, inking); }).toUtf8())
        .render(&painter);
    return image_;
}

} // namespace puzzlebox::maze
