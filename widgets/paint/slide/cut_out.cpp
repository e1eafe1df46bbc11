#include "widgets/paint/slide/cut_out.h"

#include "gamecore/base/text.h"
#include "widgets/paint/art.h"
#include "widgets/paint/paper/lettering.h"
#include "widgets/paint/visible_cells.h"

#include <QPainter>

namespace puzzlebox::slide {
namespace {

using namespace book;

/// Around the picture for the scissors, and around the tray for its rim.
constexpr double rim = 3;

std::array<QRectF, 2> halvesOf(const QRectF& room, bool sideBySide) {
    const QSizeF half =
        sideBySide ? QSizeF(room.width() / 2, room.height()) : QSizeF(room.width(), room.height() / 2);
    QRectF second({}, half);
    second.moveBottomRight(room.bottomRight());
    const QMarginsF margins(rim, rim, rim, rim);
    return {QRectF(room.topLeft(), half) - margins, second - margins};
}

/// The picture's place and the tray's, whichever way makes them larger.
std::array<QRectF, 2> boardsIn(Size size, const QRectF& room) {
    const auto boards = [&](bool sideBySide) {
        auto halves = halvesOf(room, sideBySide);
        for (QRectF& half : halves)
            half = fitted(QSizeF(size.columns, size.rows), half);
        return halves;
    };
    return boards(boards(true)[0].width() > boards(false)[0].width());
}

void paintBadge(QPainter& painter, int tile, const QRectF& cell, bool standsAlone) {
    const double side = standsAlone ? cell.width() * 0.8 : std::clamp(cell.width() * 0.24, 4.2, 8.0);
    const QRectF badge =
        squareAround(standsAlone ? cell.center() : cell.topLeft() + QPointF(side, side) * 0.68, side);
    painter.setPen(roundPen(0.2));
    painter.setBrush(Qt::white);
    if (!standsAlone)
        painter.drawEllipse(badge);
    paintText(painter, badge, QString::number(tile), {side * 0.56, QFont::Bold});
}

void paintLines(QPainter& painter, Size size, const QRectF& board, const QPen& pen) {
    const double side = board.width() / size.columns;
    painter.setPen(pen);
    for (int x = 0; x <= size.columns; ++x)
        painter.drawLine(QLineF(board.topLeft(), board.bottomLeft()).translated(x * side, 0));
    for (int y = 0; y <= size.rows; ++y)
        painter.drawLine(QLineF(board.topLeft(), board.topRight()).translated(0, y * side));
}

void paintTiles(QPainter& painter, const PaperPicture& picture, Size size, const QRectF& board) {
    picture.paint(painter, board);
    const QRectF gap = cellsRect(board, size, areaOf(size, size.cells() - 1));
    painter.fillRect(gap, Qt::white);
    paintArt(painter, "icons/scissors", squareAround(gap.center(), std::min(gap.width() * 0.6, 16.0)), black);
    paintLines(painter, size, board, QPen(Qt::white, 0.9));
    paintLines(painter, size, board, QPen(black, 0.35, Qt::DashLine, Qt::FlatCap));
    for (int home = 0; home + 1 < size.cells(); ++home)
        paintBadge(painter, home + 1, cellsRect(board, size, areaOf(size, home)), picture.isNumbers());
}

void paintTray(QPainter& painter, const Board& start, const QRectF& board) {
    const Size size = start.size();
    paintLines(painter, size, board, roundPen(0.25, midGrey));
    painter.setPen(roundPen(std::min(board.width() * 0.012, 1.2)));
    painter.setBrush(Qt::NoBrush);
    const double slack = std::min(board.width() * 0.018, rim * 0.6);
    painter.drawRoundedRect(board.adjusted(-slack, -slack, slack, slack), 2 * slack, 2 * slack);
    for (int cell = 0; cell < size.cells(); ++cell)
        if (const QRectF box = cellsRect(board, size, areaOf(size, cell)); cell != start.gap())
            paintText(painter, box, QString::number(start.tileAt(cell)),
                      {box.width() * 0.42, QFont::Bold, Qt::AlignCenter, darkGrey});
}

} // namespace

double paperTileSide(Size size, QSizeF room) {
    return boardsIn(size, {{0, 0}, room})[0].width() / size.columns;
}

void paintCutOut(QPainter& painter, const Board& start, const PaperPicture& picture, const QRectF& room) {
    const Size size = start.size();
    auto [tiles, tray] = boardsIn(size, room);
    // Where a column is free, it says what each part is for and keeps a copy of the picture uncut.
    const double spare = room.width() - tiles.width() - 5 * rim;
    if (tiles.top() != tray.top() && spare > 30) {
        tiles.moveLeft(room.left() + rim);
        tray.moveLeft(tiles.left());
        const Lettering note{std::min(spare * 0.08, 4.4), QFont::Medium, Qt::AlignLeft | Qt::AlignTop};
        const QRectF column(room.right() - spare, 0, spare, note.size * 8);
        paintText(painter, column.translated(0, tiles.top()),
                  SlideText::tr("Cut along the dashed lines. The square with the scissors is not a tile."),
                  note);
        paintText(painter, column.translated(0, tray.top()),
                  SlideText::tr(
                      "Lay each tile on its number in this tray. Then slide them, one at a time, until the "
                      "picture is whole."),
                  note);
        QRectF copy = fitted(tray.size(), QRectF(column.left(), 0, spare, tray.height() - column.height()));
        copy.moveBottom(tray.bottom());
        picture.paint(painter, copy);
    }
    paintTiles(painter, picture, size, tiles);
    paintTray(painter, start, tray);
}

void paintShuffled(QPainter& painter, const Board& board, const PaperPicture& picture, const QRectF& room) {
    const Size size = board.size();
    const QRectF whole = fitted(QSizeF(size.columns, size.rows), room.adjusted(rim, rim, -rim, -rim));
    const auto boxOf = [&](int cell) { return cellsRect(whole, size, areaOf(size, cell)); };
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (cell == board.gap())
            continue;
        const QRectF face = boxOf(cell).adjusted(1, 1, -1, -1);
        painter.save();
        painter.setClipRect(face, Qt::IntersectClip);
        const QPointF home = boxOf(board.homeOf(board.tileAt(cell))).topLeft();
        picture.paint(painter, whole.translated(boxOf(cell).topLeft() - home));
        painter.restore();
        painter.setPen(roundPen(0.6));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(face);
        paintBadge(painter, board.tileAt(cell), face, picture.isNumbers());
    }
}

void paintMoves(QPainter& painter, const Board& start, const Steps& steps, const QRectF& room) {
    QStringList tiles;
    Board board = start;
    for (const int cell : steps) {
        tiles << QString::number(board.tileAt(cell));
        board.push(cell);
    }
    QRectF upper = room;
    upper.setHeight(room.height() * (steps.size() > 150 ? 0.3 : 0.5));
    paintTray(painter, start,
              fitted(QSizeF(start.size().columns, start.size().rows), upper.adjusted(2, 2, -2, -2)));
    paintText(painter, room.adjusted(0, upper.height() + 1, 0, 0),
              SlideText::tr("Slide these tiles in turn: %1").arg(tiles.join(", ")),
              {std::clamp(room.width() * 0.04, 3.0, 5.0), QFont::Normal, Qt::AlignHCenter | Qt::AlignTop});
}

} // namespace puzzlebox::slide
