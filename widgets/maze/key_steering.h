#pragma once

#include "gamecore/maze/game/maze_game.h"
#include "widgets/board/board_view.h"

#include <QTimer>

namespace puzzlebox::maze {

/// Turns keys into steps. It repeats held keys itself, at an even pace that no system setting changes.
class KeySteering : public QObject {
    Q_OBJECT

public:
    KeySteering(const ViewContext& context, QObject* parent);

    /// Returns whether the key meant anything.
    bool press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    void dropKeys();

    /// The two cells that the last key pointed between. A key across it picks one.
    const std::vector<int>& fork() const { return fork_; }
    void dropFork();

signals:
    void stepsChosen(const puzzlebox::maze::Route& steps);
    void bumped(QPointF direction);
    void forkChanged();

private:
    const MazeGame& game() const { return context_.session.gameAs<MazeGame>(); }
    /// Returns whether it led to a step.
    bool steer(Point direction);
    void take(int cell);
    void repeat();

    ViewContext context_;
    std::vector<Point> held_; ///< The newest first.
    bool runs_ = false;
    std::vector<int> fork_;
    Point forkDirection_;
    QTimer delay_{this};
    QTimer repeat_{this};
};

} // namespace puzzlebox::maze
