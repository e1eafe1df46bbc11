#pragma once

#include "gamecore/maze/maze_rules.h"
#include "tests/support/core/maze_samples.h"
#include "tests/support/shown_view.h"
#include "widgets/maze/maze_board_view.h"
#include "widgets/maze/maze_view.h"

#include <QAction>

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

} // namespace puzzlebox::testing
