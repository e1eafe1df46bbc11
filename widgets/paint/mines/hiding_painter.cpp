#include "widgets/paint/mines/hiding_painter.h"

#include "widgets/paint/art.h"
#include "widgets/paint/playroom.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::mines {
namespace {

struct Habitat {
    const char* hidingPlace;
    const char* trace; ///< What a friend leaves in the cells around.
    const char* bare;
    QRgb ground;
    QRgb clearing;
};

Habitat habitatOf(const QString& hider) {
    if (hider == "duckling" || hider == "fish")
        return {"child/lily", "child/bubble", "child/ripple", 0x6EC1E8, 0xD9F1FB};
    if (hider == "penguin")
        return {"child/fir", "child/paw", "child/ripple", 0xC3DAF2, 0xFAFDFF};
    return hider == "crab" ? Habitat{"child/bucket", "child/paw", "child/ripple", 0xF3CF86, 0xFFF4DA}
                           : Habitat{"child/bush", "child/paw", "child/tuft", 0xA9DB84, 0xF6F9DF};
}

} // namespace

QString artOfHider(const QString& hider) {
    return "characters/" + hider;
}

QColor hidingGround(const QString& hider, const Theme& theme) {
    return toned(habitatOf(hider).ground, theme);
}

void paintHidingPlace(QPainter& painter, const QString& hider, const QRectF& cell) {
    paintArt(painter, habitatOf(hider).hidingPlace,
             squareAround(cell.center(), cell.width() * 0.92).toRect());
}

void paintClearing(QPainter& painter, const QString& hider, int number, const QRectF& cell,
                   const Theme& theme) {
    const double side = cell.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(hidingGround(hider, theme), habitatOf(hider).clearing, number > 0 ? 0.95 : 0.35));
    painter.drawRoundedRect(squareAround(cell.center(), side * 0.93), side * 0.16, side * 0.16);
    if (number == 0)
        return paintArt(painter, habitatOf(hider).bare, cell.toRect(),
                        hidingGround(hider, theme).darker(115));
    QPainterPath digit;
    digit.addText(0, 0, boardFont(std::max(1.0, side * 0.56)), QString::number(number));
    painter.fillPath(
        digit.translated(cell.center() - QPointF(0, side * 0.15) - digit.boundingRect().center()),
        Theme::light().numbers[number - 1]);
    for (const QRectF& box :
         boxesIn({cell.x() + side * 0.08, cell.y() + side * 0.61, side * 0.84, side * 0.3}, number))
        paintArt(painter, habitatOf(hider).trace, box.toRect(), Theme::light().numbers[number - 1]);
}

void paintFoundFriend(QPainter& painter, const QString& hider, const QRectF& cell, double growth) {
    const double radius = cell.width() * 0.46;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, radius / 14));
    painter.setBrush(QColor(0xFFE08A));
    painter.drawEllipse(cell.center(), radius, radius);
    paintArt(painter, artOfHider(hider), squareAround(cell.center(), cell.width() * 0.76 * growth).toRect());
}

} // namespace puzzlebox::mines
