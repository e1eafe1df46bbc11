#pragma once

#include "gamecore/base/grid.h"

#include <QPainter>

namespace puzzlebox {

/// Where an area given in cells lies on a board of square cells.
inline QRectF cellsRect(const QRectF& board, Size size, const QRectF& cells) {
    const double side = board.width() / size.columns;
    return {board.topLeft() + cells.topLeft() * side, cells.size() * side};
}

/// One cell as such an area.
inline QRectF areaOf(Size size, int cell) {
    const Point point = size.pointOf(cell);
    return {QPointF(point.x, point.y), QSizeF(1, 1)};
}

/// The columns and rows that the painter's clip shows.
inline QRect visibleCells(const QPainter& painter, const QRectF& board, Size size) {
    const double side = board.width() / size.columns;
    const QRectF shown = painter.hasClipping() ? painter.clipBoundingRect() & board : board;
    if (shown.isEmpty())
        return {};
    return QRectF((shown.topLeft() - board.topLeft()) / side, shown.size() / side).toAlignedRect() &
           QRect(0, 0, size.columns, size.rows);
}

} // namespace puzzlebox
