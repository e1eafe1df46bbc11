#include "widgets/paint/mines/mines_sheet.h"

#include "gamecore/mines/generate/pencil_example.h"
#include "widgets/paint/mines/mines_painter.h"
#include "widgets/paint/paper/lettering.h"
#include "widgets/paint/visible_cells.h"

#include <QPainter>
#include <cmath>
#include <numbers>

namespace puzzlebox::mines {
namespace {

using namespace book;

QRectF boardIn(Size size, const QRectF& room) {
    return fitted(QSizeF(size.columns, size.rows), room.adjusted(1, 1, -1, -1));
}

void paintInkedMine(QPainter& painter, const QRectF& cell) {
    const double radius = cell.width() * 0.2;
    painter.setPen(roundPen(radius * 0.3));
    for (int spike = 0; spike < 4; ++spike) {
        const double angle = spike * std::numbers::pi / 4;
        const QPointF reach = QPointF(std::cos(angle), std::sin(angle)) * radius * 1.45;
        painter.drawLine(cell.center() - reach, cell.center() + reach);
    }
    painter.setBrush(black);
    painter.drawEllipse(cell.center(), radius * 0.85, radius * 0.85);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(cell.center() - QPointF(radius, radius) * 0.33, radius * 0.24, radius * 0.24);
}

void paintGrid(QPainter& painter, const PencilPuzzle& puzzle, const QRectF& room, bool withMines) {
    const Size size = puzzle.layout.size();
    const QRectF board = boardIn(size, room);
    const double side = board.width() / size.columns;
    for (int cell = 0; cell < size.cells(); ++cell) {
        const QRectF box = cellsRect(board, size, areaOf(size, cell));
        if (puzzle.given.isOpen(cell)) {
            painter.fillRect(box, paleGrey);
            paintText(painter, box, QString::number(puzzle.given.number(cell)),
                      {side * 0.52, QFont::Bold, Qt::AlignCenter, withMines ? darkGrey : black});
        } else if (withMines && puzzle.layout.isMine(cell)) {
            paintInkedMine(painter, box);
        }
    }
    const double line = std::clamp(side * 0.02, 0.15, 0.4);
    painter.setPen(roundPen(line, darkGrey));
    for (int x = 1; x < size.columns; ++x)
        painter.drawLine(QLineF(0, 0, 0, board.height()).translated(board.topLeft() + QPointF(x * side, 0)));
    for (int y = 1; y < size.rows; ++y)
        painter.drawLine(QLineF(0, 0, board.width(), 0).translated(board.topLeft() + QPointF(0, y * side)));
    painter.setPen(roundPen(line * 3.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(board);
}

void paintTick(QPainter& painter, const QRectF& cell, const QColor& ink) {
    const double side = cell.width();
    painter.setPen(roundPen(side * 0.08, ink));
    painter.drawPolyline(
        QPolygonF({cell.center() + QPointF(-0.2, 0.02) * side, cell.center() + QPointF(-0.05, 0.18) * side,
                   cell.center() + QPointF(0.22, -0.18) * side}));
}

/// The grid after a step, whose number has a ring and points at what it has just decided.
void paintStep(QPainter& painter, const PencilExample& example, size_t step, const QRectF& room) {
    const Layout& layout = example.puzzle.layout;
    const QRectF board = boardIn(layout.size(), room);
    const auto boxOf = [&](int cell) { return cellsRect(board, layout.size(), areaOf(layout.size(), cell)); };
    paintGrid(painter, example.puzzle, room, false);
    for (size_t earlier = 0; earlier <= step; ++earlier)
        for (const int cell : example.steps[earlier].decided) {
            if (layout.isMine(cell))
                paintInkedMine(painter, boxOf(cell));
            else
                paintTick(painter, boxOf(cell), earlier == step ? black : midGrey);
        }
    if (!example.steps[step].number)
        return;
    const QRectF number = boxOf(*example.steps[step].number);
    const double side = number.width();
    painter.setPen(roundPen(side * 0.045));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(number.center(), side * 0.36, side * 0.36);
    for (const int cell : example.steps[step].decided) {
        const QLineF way(number.center(), boxOf(cell).center());
        const QPointF along = (way.p2() - way.p1()) / way.length() * side;
        const QPointF across(along.y(), -along.x());
        const QPointF tip = way.p2() - along * 0.36;
        painter.drawLine(way.p1() + along * 0.36, tip);
        painter.drawPolyline(QPolygonF({tip - (along + across) * 0.1, tip, tip - (along - across) * 0.1}));
    }
}

const Theme& thriftyTheme() {
    static const Theme thrifty = [] {
        Theme theme = Theme::light();
        theme.covered = tint;
        theme.opened = Qt::white;
        return theme;
    }();
    return thrifty;
}

} // namespace

void paintPencilPuzzle(QPainter& painter, const PencilPuzzle& puzzle, const QRectF& room) {
    const int mines = puzzle.layout.mineCount();
    const QRectF board = boardIn(puzzle.layout.size(), room);
    const double step = std::min(board.width() / mines, board.width() / 12);
    const bool hasScore = step >= 3.5 && room.height() - board.height() > step * 1.6;
    const QPointF lift(0, hasScore ? -step * 0.8 : 0);
    paintGrid(painter, puzzle, room.translated(lift), false);
    painter.setPen(roundPen(0.3, darkGrey));
    for (int mine = 0; hasScore && mine < mines; ++mine)
        painter.drawEllipse(
            lift + QPointF(board.center().x() + (mine - (mines - 1) / 2.0) * step, board.bottom() + step),
            step * 0.34, step * 0.34);
}

void paintPencilAnswer(QPainter& painter, const PencilPuzzle& puzzle, const QRectF& room) {
    paintGrid(painter, puzzle, room, true);
}

void paintPencilExample(QPainter& painter, const QRectF& room) {
    const PencilExample example = pencilExample();
    const double rowHeight = room.height() / static_cast<double>(example.steps.size());
    for (size_t step = 0; step < example.steps.size(); ++step) {
        const QRectF row(room.left(), room.top() + rowHeight * static_cast<double>(step), room.width(),
                         rowHeight);
        const QRectF picture(row.topLeft(), QSizeF(rowHeight * 1.25, rowHeight * 0.94));
        paintStep(painter, example, step, picture);
        paintText(
            painter,
            QRectF(picture.topRight() + QPointF(rowHeight * 0.16, 0), QPointF(row.right(), picture.bottom())),
            example.steps[step].words, {rowHeight * 0.135, QFont::Medium, Qt::AlignLeft | Qt::AlignVCenter});
    }
}

void paintOnPaper(QPainter& painter, const MinesGame& game, const QRectF& room, bool withSolution) {
    // The faces are drawn for cells of some tens of pixels.
    constexpr double pixels = 48;
    const QRectF board = boardIn(game.size(), room);
    const double scale = board.width() / game.size().columns / pixels;
    painter.translate(board.topLeft());
    painter.scale(scale, scale);
    paintMinesPuzzle(painter, game, {{0, 0}, board.size() / scale}, thriftyTheme(), withSolution);
}

} // namespace puzzlebox::mines
