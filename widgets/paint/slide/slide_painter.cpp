#include "widgets/paint/slide/slide_painter.h"

#include "widgets/paint/art.h"
#include "widgets/paint/slide/look_alike.h"
#include "widgets/paint/visible_cells.h"

#include <QLineF>
#include <QPainter>

namespace puzzlebox::slide {
namespace {

QRectF tileRect(const QRectF& cell) {
    const double gap = std::clamp(std::round(cell.width() * 0.02), cell.width() < 24 ? 0.5 : 1.0, 4.0);
    return cell.adjusted(gap, gap, -gap, -gap);
}

double tileRadius(const QRectF& cell) {
    return cell.width() * 0.07;
}

void paintNumber(QPainter& painter, int tile, const QRectF& face, const QColor& ground) {
    // Small tiles give more of themselves to the number, which is all that tells them apart.
    const double height = std::min(std::max(face.width() * 0.21, 20.0), face.width() * 0.56);
    const QString text = QString::number(tile);
    painter.setFont(boardFont(height * 0.62));
    const double width = std::max(height, painter.fontMetrics().horizontalAdvance(text) + height * 0.3);
    const double margin = std::min(face.width() * 0.06, (face.width() - width) / 2);
    const QRectF badge(face.topLeft() + QPointF(margin, margin), QSizeF(width, height));
    painter.setPen(QPen(QColor(0, 0, 0, 46), 1));
    painter.setBrush(ground);
    painter.drawRoundedRect(badge, height / 2, height / 2);
    painter.setPen(Theme::light().ink);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintRing(QPainter& painter, const QRectF& cell, const QColor& colour, const QColor& rim,
               Qt::PenStyle style) {
    const double width = std::clamp(cell.width() * 0.045, 2.0, 7.0);
    const QRectF ring = cell.adjusted(width, width, -width, -width);
    const double radius = cell.width() * 0.06;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(rim, width * 1.6), QPen(colour, width, style, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(ring, radius, radius);
    }
}

double badgeRadius(const QRectF& cell) {
    return std::min(std::max(cell.width() * 0.15, 10.0), cell.width() * 0.24);
}

} // namespace

TileSheet cutTiles(const TileStyle& style) {
    constexpr int smallestNumberedSide = 14;
    const WholePicture whole = renderPicture(style);
    TileSheet sheet{style, whole.image,
                    QImage(whole.image.size(),
                           style.ground ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied)};
    sheet.numbersForced = !style.numbers && !whole.isNumbers && hasLookAlikeTiles(whole.image, style.size);
    const bool hasBadges =
        (style.numbers || sheet.numbersForced) && !whole.isNumbers && style.side >= smallestNumberedSide;
    sheet.tiles.fill(style.ground.value_or(0));
    QPainter painter(&sheet.tiles);
    painter.setRenderHint(QPainter::Antialiasing);
    const QBrush picture(sheet.picture);
    for (int home = 0; home < style.size.cells() - 1; ++home) {
        const QRectF cell = cellsRect(sheet.tiles.rect(), style.size, areaOf(style.size, home));
        const QRectF face = tileRect(cell);
        const double radius = tileRadius(cell);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 56));
        painter.drawRoundedRect(face.translated(0, face.top() - cell.top()), radius, radius);
        painter.setBrush(picture);
        painter.drawRoundedRect(face, radius, radius);
        if (hasBadges)
            paintNumber(painter, home + 1, face, bandColour(style, home).value_or(Theme::light().card));
    }
    painter.end();
    return sheet;
}

void paintTile(QPainter& painter, const TileSheet& sheet, int tile, const QRectF& cell) {
    const QRect source =
        cellsRect(sheet.tiles.rect(), sheet.style.size, areaOf(sheet.style.size, tile - 1)).toRect();
    if (paintsPixels(painter))
        painter.drawImage(cell, sheet.tiles, source);
    else // Qt's SVG writer ignores a source rectangle.
        painter.drawImage(cell, sheet.tiles.copy(source));
}

void paintWholePicture(QPainter& painter, const QImage& picture, const QRectF& board) {
    if (!paintsPixels(painter)) {
        painter.drawImage(board, picture);
        return;
    }
    QBrush brush(picture);
    brush.setTransform(QTransform::fromTranslate(board.x(), board.y())
                           .scale(board.width() / picture.width(), board.height() / picture.height()));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(board, 10, 10);
    painter.restore();
}

void paintStrayMark(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const QRectF face = tileRect(cell);
    const double side = std::min(std::max(face.width() * 0.24, 18.0), face.width() * 0.5);
    const QPointF corner = face.bottomRight() - QPointF(1, 1) * (side + face.width() * 0.06);
    painter.fillRect(face, QColor(theme.tray.red(), theme.tray.green(), theme.tray.blue(), 120));
    paintArt(painter, "icons/stray", QRectF(corner, QSizeF(side, side)), Theme::light().red);
}

void paintSlidePuzzle(QPainter& painter, const SlideGame& game, const QRectF& board, const Theme& /*theme*/,
                      bool withSolution) {
    const Size size = game.size();
    const TileSheet sheet =
        cutTiles({game.picture(), size,
                  std::max(1, qRound(board.width() / size.columns * painter.deviceTransform().m11()))});
    if (withSolution || game.status() == Status::Won) {
        paintWholePicture(painter, sheet.picture, board);
        return;
    }
    for (int cell = 0; cell < size.cells(); ++cell)
        if (cell != game.board().gap())
            paintTile(painter, sheet, game.board().tileAt(cell), cellsRect(board, size, areaOf(size, cell)));
}

void paintNextStep(QPainter& painter, const QRectF& cell, QPointF way) {
    const Theme& theme = Theme::light();
    const double radius = badgeRadius(cell);
    painter.save();
    paintRing(painter, cell, theme.accent, theme.onAccent, Qt::SolidLine);
    painter.translate(cell.center() + way * (cell.width() * 0.47 - radius));
    painter.rotate(-QLineF({}, way).angle());
    painter.scale(radius, radius);
    painter.setPen(QPen(theme.onAccent, 0.1));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setPen(QPen(theme.onAccent, 0.2, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF tail : {QPointF(-0.5, 0), QPointF(0.08, -0.42), QPointF(0.08, 0.42)})
        painter.drawLine(tail, QPointF(0.5, 0));
    painter.restore();
}

void paintLessonTile(QPainter& painter, const QRectF& cell) {
    painter.save();
    paintRing(painter, cell, Theme::dark().amber, Theme::light().ink, Qt::SolidLine);
    painter.restore();
}

void paintLessonTarget(QPainter& painter, const QRectF& cell) {
    const double radius = badgeRadius(cell) * 0.75;
    // In a corner, clear of the tile's number.
    const QPointF centre = cell.topRight() + QPointF(-1, 1) * (radius + cell.width() * 0.04);
    painter.save();
    paintRing(painter, cell, Theme::dark().amber, Theme::light().ink, Qt::DashLine);
    painter.setPen(QPen(Theme::light().ink, radius * 0.14));
    painter.setBrush(Theme::dark().amber);
    for (const double share : {1.0, 0.55, 0.12})
        painter.drawEllipse(centre, radius * share, radius * share);
    painter.restore();
}

} // namespace puzzlebox::slide
