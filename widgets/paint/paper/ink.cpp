#include "widgets/paint/paper/ink.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QThreadStorage>
#include <cmath>
#include <map>
#include <numbers>

namespace puzzlebox::book {
namespace {

QString asLineArt(const QString& drawing) {
    static const QRegularExpression widths(R"re((?<=stroke-width=")[\d.]+)re");
    QString svg = recoloured(
        drawing, [](const QColor& colour) { return colour == Theme::light().ink ? black : Qt::white; });
    // On the screen these are tiny. At the size of a hand, thinner lines leave more to colour.
    for (auto width = widths.match(svg); width.hasMatch();
         width = widths.match(svg, width.capturedStart() + 1))
        svg.replace(width.capturedStart(), width.capturedLength(),
                    QString::number(width.captured().toDouble() * 0.66));
    // Cheeks and other patches have no outline of their own, and would vanish.
    return svg.replace(R"(stroke="none")", R"(stroke-width="1.1")")
        .replace("<svg ", R"(<svg stroke="#000000" stroke-width="1.1" )");
}

QString asPaleGrey(const QString& svg) {
    return recoloured(svg, [](const QColor& colour) {
        // Thinned a little to save toner. Light grounds give up the most, so that what stands on them is
        // clear.
        const int grey = qGray(colour.rgb());
        return mix(QColor(grey, grey, grey), Qt::white, 0.15 + 0.2 * grey / 255);
    });
}

QString asDrawn(const QString& svg) {
    return svg;
}

using Treatment = QString (*)(const QString&);

QSvgRenderer& rendererOf(const QString& name, Treatment treat) {
    static QThreadStorage<std::map<Treatment, std::map<QString, QSvgRenderer>>> parsed;
    QSvgRenderer& renderer = parsed.localData()[treat][name];
    if (!renderer.isValid())
        renderer.load(treat(artSource(name)).toUtf8());
    return renderer;
}

} // namespace

const Theme& paperTheme(bool inColour) {
    static const Theme grey = [] {
        Theme theme = Theme::light();
        theme.ink = theme.wall = black;
        theme.dim = darkGrey;
        theme.green = theme.amber = theme.red = theme.accent = QColor(130, 130, 130);
        theme.numbers.fill(theme.accent);
        theme.window = theme.bar = theme.opened = Qt::white;
        theme.line = theme.covered = theme.tray = tint;
        return theme;
    }();
    return inColour ? Theme::light() : grey;
}

void paintStar(QPainter& painter, const QRectF& box, const QColor& fill) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        const double radius = corner % 2 == 0 ? 0.48 : 0.25;
        star << box.center() +
                    box.width() * QPointF(radius * std::sin(angle), 0.04 - radius * std::cos(angle));
    }
    painter.setPen(roundPen(std::min(box.width() * 0.065, 0.6)));
    painter.setBrush(fill);
    painter.drawPolygon(star);
}

void paintLineArt(QPainter& painter, const QString& name, const QRectF& box) {
    rendererOf(name, asLineArt).render(&painter, box);
}

void paintFigure(QPainter& painter, const QString& name, const QRectF& box, bool inColour) {
    rendererOf(name, inColour ? asDrawn : asLineArt).render(&painter, box);
}

void paintBackdrop(QPainter& painter, const QString& name, const QRectF& box, bool inColour) {
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    rendererOf(name, inColour ? asDrawn : asPaleGrey)
        .render(&painter, squareAround(box.center(), std::max(box.width(), box.height())));
    painter.restore();
}

} // namespace puzzlebox::book
