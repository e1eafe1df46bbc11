#include "app/book/cover_painter.h"

#include "app/book/ornaments.h"
#include "gamecore/base/text.h"
#include "widgets/paint/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::book {
namespace {

/// In units, from the top and the bottom of a picture book's cover to its picture.
constexpr double titleBand = 58;
constexpr double ownerBand = 20;

/// The name, or a line to write it on.
void paintOwner(QPainter& painter, const QRectF& box, const QString& name, double unit) {
    if (!name.isEmpty())
        return paintText(painter, box, BookText::tr("This book belongs to %1").arg(name),
                         {5.5 * unit, QFont::Medium});
    QRectF words = box;
    words.setWidth(box.width() * 0.42);
    paintText(painter, words, BookText::tr("This book belongs to"),
              {5 * unit, QFont::Medium, Qt::AlignRight | Qt::AlignVCenter});
    const double line = box.center().y() + 2 * unit;
    painter.setPen(roundPen(0.3));
    painter.drawLine(QLineF(words.right() + 3 * unit, line, box.right(), line));
}

void paintBookNumber(QPainter& painter, QRectF above, const Book& book) {
    above.setTop(above.bottom() - 3.5);
    paintText(painter, above, BookText::tr("Puzzlebox book number %1").arg(book.seed),
              {2.5, QFont::Normal, Qt::AlignCenter, darkGrey});
}

void paintPlainCover(QPainter& painter, const Book& book) {
    const QSizeF page = book.format.pageSize();
    const double unit = unitOf(page);
    const CoverParts parts = coverParts(page);
    paintBorder(painter, printableArea(page), book.inColour ? gold : QColor(Qt::white));
    paintText(painter, parts.title, book.title, {21 * unit, QFont::Bold});
    paintText(painter, parts.subtitle, book.subtitle,
              {6 * unit, QFont::Medium, Qt::AlignHCenter | Qt::AlignTop, darkGrey});
    paintOwner(painter, parts.owner.adjusted(14 * unit, 6 * unit, -14 * unit, -6 * unit), book.name, unit);
    paintBookNumber(painter, parts.owner, book);
    book.cover.question(painter, parts.picture);
}

/// Rays from behind the title, to the edges of `area`.
void paintSunburst(QPainter& painter, const QPainterPath& area, QPointF middle, const QColor& colour) {
    constexpr int rays = 22;
    constexpr double turn = 360.0 / rays;
    const double reach = area.boundingRect().height() * 2;
    painter.save();
    painter.setClipPath(area, Qt::IntersectClip);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int ray = 0; ray < rays; ++ray)
        painter.drawPolygon(
            QPolygonF({middle, middle + QLineF::fromPolar(reach, 90 + (ray - 0.25) * turn).p2(),
                       middle + QLineF::fromPolar(reach, 90 + (ray + 0.25) * turn).p2()}));
    painter.restore();
}

/// A band with a swallowtail folded behind each end.
void paintRibbon(QPainter& painter, const QRectF& band, const QString& text, bool inColour) {
    const double height = band.height();
    painter.setPen(roundPen(height * 0.05));
    painter.setBrush(inColour ? QColor(186, 44, 50) : QColor(Qt::white));
    for (const double out : {-1.0, 1.0}) {
        const QPointF corner(band.center().x() + out * band.width() / 2, band.top());
        const auto at = [&](double x, double y) { return corner + QPointF(out * x, y) * height; };
        painter.drawPolygon(
            QPolygonF({at(-0.4, -0.2), at(0.6, -0.2), at(0.35, 0.25), at(0.6, 0.7), at(-0.4, 0.7)}));
    }
    painter.setBrush(inColour ? QColor(226, 62, 62) : QColor(Qt::white));
    painter.drawRoundedRect(band, height * 0.12, height * 0.12);
    paintText(painter, band.adjusted(height * 0.25, 0, -height * 0.25, 0), text,
              {height * 0.76, QFont::Black, Qt::AlignCenter, inColour ? QColor(Qt::white) : black});
}

/// A scalloped sticker, stuck on a little askew.
void paintSticker(QPainter& painter, const QRectF& box, double degrees, const QString& text) {
    constexpr int scallops = 14;
    const double radius = box.width() / 2;
    const auto at = [&](double scallop, double reach) {
        return QLineF::fromPolar(radius * reach, scallop * 360 / scallops).p2();
    };
    QPainterPath edge(at(0, 0.88));
    for (int scallop = 0; scallop < scallops; ++scallop)
        edge.quadTo(at(scallop + 0.5, 1.14), at(scallop + 1, 0.88));
    painter.save();
    painter.translate(box.center());
    painter.rotate(degrees);
    painter.setPen(roundPen(radius * 0.06));
    painter.setBrush(Qt::white);
    painter.drawPath(edge);
    paintText(painter, squareAround({}, radius * 1.3), text, {radius * 0.5, QFont::Bold});
    painter.restore();
}

/// The child's name is the largest thing on it: "Mia’s" in fat letters, and "Maze Book" on the ribbon.
std::pair<QString, QString> headlineAndRibbon(const Book& book) {
    const QString whose = BookText::tr("%1’s").arg(book.name);
    if (!book.name.isEmpty() && book.title.startsWith(whose) && book.title != whose)
        return {whose, book.title.mid(whose.size()).trimmed()};
    return {book.title, BookText::tr("Can you solve them all?")};
}

void paintPicturedCover(QPainter& painter, const Book& book) {
    const double unit = unitOf(book.format.pageSize());
    const QRectF area =
        printableArea(book.format.pageSize()).adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2);
    const QRectF picture = coverRoom(book);
    const auto at = [&](double x, double y) {
        return QPointF(area.center().x() + x * unit, area.top() + y * unit);
    };
    QPainterPath ground;
    ground.addRoundedRect(area, 9 * unit, 9 * unit);
    if (book.inColour) {
        const QColor colour = pastels[book.seed % pastels.size()];
        painter.fillPath(ground, colour);
        paintSunburst(painter, ground, at(0, titleBand), mix(colour, Qt::white, 0.45));
    }
    painter.strokePath(ground, roundPen(0.9 * unit));

    const auto [large, small] = headlineAndRibbon(book);
    paintText(painter, {at(-82, 2), at(82, 38)}, large, headline(29.5 * unit, book.inColour));
    QPainterPath mount;
    mount.addRoundedRect(picture + QMarginsF(1.6, 1.6, 1.6, 1.6) * unit, 7.6 * unit, 7.6 * unit);
    painter.fillPath(mount, Qt::white);
    painter.save();
    painter.setClipPath(mount, Qt::IntersectClip);
    book.cover.question(painter, picture);
    painter.restore();
    painter.strokePath(mount, roundPen(0.7 * unit));
    paintRibbon(painter, {at(-49, 42), at(49, 59)}, small, book.inColour);
    paintSticker(painter, squareAround(at(-75, 49), 26 * unit), -10, book.countTitle);
    paintSticker(painter, squareAround(at(75, 49), 26 * unit), 10, BookText::tr("Age %1").arg(*book.age));

    const double bottom = area.height() / unit;
    const QRectF label(at(-66, bottom - ownerBand + 4.5), at(66, bottom - ownerBand + 14.5));
    painter.setPen(roundPen(0.5 * unit));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(label, 5 * unit, 5 * unit);
    paintOwner(painter, label.adjusted(5 * unit, 0, -5 * unit, 0), book.name, unit);
    paintBookNumber(painter, area.adjusted(0, 0, 0, 0.6 - 1.6 * unit), book);
}

} // namespace

QRectF coverRoom(const Book& book) {
    const QSizeF page = book.format.pageSize();
    if (!book.isPictured)
        return coverParts(page).picture;
    // In the proportions of a scene.
    return fitted({5, 6}, printableArea(page) - QMarginsF(8, titleBand, 8, ownerBand) * unitOf(page));
}

void paintCover(QPainter& painter, const Book& book) {
    painter.save();
    (book.isPictured ? paintPicturedCover : paintPlainCover)(painter, book);
    painter.restore();
}

} // namespace puzzlebox::book
