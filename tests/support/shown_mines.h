#pragma once

#include "gamecore/mines/mines_rules.h"
#include "tests/support/shown_view.h"
#include "widgets/mines/mines_board_view.h"
#include "widgets/mines/mines_view.h"

#include <QAbstractButton>
#include <QJsonArray>
#include <QLabel>

namespace puzzlebox::testing {

/// `rows` is a layout with spaces between its rows; `rest` is the rest of the puzzle.
Playthrough minesBoard(const QString& rows, QJsonObject rest = {});

/// Its input goes through the window, so that Qt makes double clicks as it does for a real mouse.
struct ShownMines : ShownView<mines::MinesView> {
    using ShownView::ShownView;

    mines::MinesBoardView& board() const { return static_cast<mines::MinesBoardView&>(view.board()); }
    const mines::MinesGame& game() const { return session.gameAs<mines::MinesGame>(); }
    mines::Face face(Point cell) const { return board().faces().of(game().size().cellAt(cell)); }
    int steps() const { return session.history().steps(); }

    QPoint inWindow(Point cell) const { return board().mapTo(&view, centreOf(cell)); }
    void move(Point cell) { QTest::mouseMove(view.windowHandle(), inWindow(cell)); }
    void press(Point cell, Qt::MouseButton button = Qt::LeftButton);
    void release(Point cell, Qt::MouseButton button = Qt::LeftButton);
    void click(Point cell, Qt::MouseButton button = Qt::LeftButton);

    /// All the words on show.
    QString words() const;
};

} // namespace puzzlebox::testing
