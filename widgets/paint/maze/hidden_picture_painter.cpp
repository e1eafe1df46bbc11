#include "widgets/paint/maze/hidden_picture_painter.h"

#include "widgets/paint/maze/items_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {

void paintHiddenPicture(QPainter& painter, const Maze& maze, const Frame& frame, const QColor& colour) {
    if (maze.picture.isEmpty())
        return;
    const QRectF area = painter.hasClipping() ? frame.unmap(painter.clipBoundingRect(), 1)
                                              : QRectF({}, extentOf(maze.lattice));
    // One path, or smoothing would leave a seam between its rows.
    QPainterPath cells;
    cells.setFillRule(Qt::WindingFill);
    for (const Run& run : runsWithin(maze.lattice, area))
        forEachStretch(
            run.first, run.end,
            [&, first = maze.lattice.rowStart(run.row)](int x) { return maze.picture.testBit(first + x); },
            [&](int from, int to) { cells.addRect(from, run.row, to - from, 1); });
    painter.fillPath(frame.map(cells), colour);
}

void paintColouringIn(QPainter& painter, const MazeGame& game, const Moment& moment, const Frame& frame,
                      const Theme& theme) {
    const Maze& maze = game.maze();
    const QColor crayon = mix(theme.red, theme.amber, 0.3);
    const bool isSolved = game.status() == Status::Won || !moment.solution.empty();
    Band trail = moment.trail;
    trail.width = 1 - 2 * Walls{maze, moment.look}.radius();
    paintBand(painter, maze.lattice, frame, trail, faded(crayon, isSolved ? 0.25 : 0.7));
    // The walls show through, but too faintly to break the picture up.
    if (isSolved)
        paintHiddenPicture(painter, maze, frame, faded(crayon, 0.85));
    paintBand(painter, maze.lattice, frame, {moment.solution, 0.16}, mix(crayon, theme.card, 0.45));
}

} // namespace puzzlebox::maze
