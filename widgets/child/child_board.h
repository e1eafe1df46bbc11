#pragma once

#include "widgets/board/board_view.h"

#include <QPolygonF>

namespace puzzlebox {

/// One puzzle as a child sees it: the board, a picture beside it, and help that needs no words.
class ChildBoard : public QObject {
    Q_OBJECT

public:
    virtual BoardView& view() = 0;
    /// Marks the next few steps on the board, and then emits `wayShown`.
    virtual void showWay() = 0;
    /// What the child is making or looking for.
    virtual void paintAside(QPainter& painter, const QRectF& area) const = 0;

signals:
    /// What a hand should do, in the view's pixels: press on the first point, and drag through the others.
    void wayShown(const QPolygonF& gesture);
    /// Other than by a move.
    void asideChanged();
};

} // namespace puzzlebox
