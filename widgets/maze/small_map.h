#pragma once

#include "gamecore/maze/game/maze_game.h"
#include "gamecore/play/session.h"
#include "widgets/board/still_layer.h"
#include "widgets/paint/maze/geometry/maze_frame.h"

#include <QWidget>

namespace puzzlebox::maze {

/// The whole maze in a corner of the board, with the trail and the part that the window shows.
class SmallMap : public QWidget {
    Q_OBJECT

public:
    SmallMap(const Session& session, QWidget* board);

    /// Takes a corner of `window`, away from `player`. `shown` is the part of the plane in the window.
    void place(const QRect& window, QPoint player, const QRectF& shown);

signals:
    /// A point of the plane that the player wants to see.
    void pointedAt(QPointF place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const MazeGame& game() const { return session_.gameAs<MazeGame>(); }
    QRectF mapArea() const;
    StillLayer::Paint wallsPaint() const;

    const Session& session_;
    QRectF shown_;
    StillLayer walls_{*this, [this] { return wallsPaint(); }};
};

} // namespace puzzlebox::maze
