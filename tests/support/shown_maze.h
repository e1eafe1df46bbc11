#pragma once

#include "gamecore/maze/maze_rules.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/shown_view.h"
#include "widgets/maze/maze_board_view.h"
#include "widgets/maze/maze_view.h"

#include <QAction>
#include <QWindow>

namespace puzzlebox::testing {

Playthrough playthroughOf(const maze::Maze& maze, const Recipe& recipe = {});

struct ShownMaze : ShownView<maze::MazeView> {
    explicit ShownMaze(const maze::Maze& maze, const Recipe& recipe = {})
        : ShownView(playthroughOf(maze, recipe)) {}

    maze::MazeBoardView* board() const { return static_cast<maze::MazeBoardView*>(&view.board()); }
    const maze::MazeGame& game() const { return session.gameAs<maze::MazeGame>(); }
    int player() const { return game().player(); }
    QPoint pointAt(QPointF place) const { return board()->frame().map(place).toPoint(); }
    QPoint pointOf(int cell) const { return pointAt(maze::centreOf(game().maze().lattice, cell)); }
    const ResultCard& result() const { return *view.findChild<ResultCard*>(); }

    void press(std::initializer_list<Qt::Key> keys) const;
    void trigger(const QString& title) const;
};

/// A finger on the real window, so that Qt itself turns its touches into what the board gets.
class Finger {
public:
    explicit Finger(ShownMaze& shown) : shown_(shown) {}

    void stroke(const QList<QPointF>& places) {
        static QPointingDevice* const screen = QTest::createTouchDevice();
        QWindow* window = shown_.view.windowHandle();
        QTest::touchEvent(window, screen).press(0, pointAt(places.front()), window);
        for (const QPointF place : places.mid(1))
            QTest::touchEvent(window, screen).move(0, pointAt(place), window);
        QTest::touchEvent(window, screen).release(0, pointAt(places.back()), window);
    }

private:
    QPoint pointAt(QPointF place) const { return shown_.board()->mapTo(&shown_.view, shown_.pointAt(place)); }

    ShownMaze& shown_;
};

} // namespace puzzlebox::testing
