#pragma once

#include "gamecore/maze/game/maze_game.h"
#include "gamecore/play/session.h"
#include "widgets/paint/maze/geometry/maze_frame.h"

class QMouseEvent;

namespace puzzlebox::maze {

/// Turns clicks, drags, taps and swipes into steps. `frame` places the maze in the widget.
class PointerSteering : public QObject {
    Q_OBJECT

public:
    /// How far ahead a child's click may be, round any corners.
    static constexpr int childsReach = 5;

    PointerSteering(const Session& session, bool forChild) : session_(session), forChild_(forChild) {}

    void press(const QMouseEvent& event, const Frame& frame);
    void move(const QMouseEvent& event, const Frame& frame);
    void release(const QMouseEvent& event, const Frame& frame);
    void drop() { stroke_.reset(); }

signals:
    void stepsChosen(const puzzlebox::maze::Route& steps);
    void bumped(QPointF direction);

private:
    struct Stroke {
        QPointF pressedAt; ///< In pixels.
        quint64 pressedMs = 0;
        QPointF last; ///< On the plane.
        bool isFinger = false;
        bool leads = false; ///< Whether the player follows it. A finger put down elsewhere may be a swipe.
        int movesBefore = 0;
    };

    const MazeGame& game() const { return session_.gameAs<MazeGame>(); }
    QPointF playerPlace() const { return centreOf(game().maze().lattice, game().player()); }
    void click(QPointF place);
    void lead(QPointF place, double slack);
    void swipe(QPointF direction);

    const Session& session_;
    bool forChild_;
    std::optional<Stroke> stroke_;
};

} // namespace puzzlebox::maze
