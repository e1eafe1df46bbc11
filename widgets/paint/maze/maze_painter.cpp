#include "widgets/paint/maze/maze_painter.h"

#include "widgets/paint/maze/raster/wall_ink.h"
#include "widgets/paint/maze/route_painter.h"
#include "widgets/paint/maze/things_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {
namespace {

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace

void paintWalls(QPainter& painter, const Walls& walls, const QRectF& area, const Theme& theme) {
    const Lattice& lattice = walls.maze.lattice;
    const Frame frame = Frame::fitting(lattice, area);
    if (const auto screen = Screen::of(painter, lattice, frame)) {
        if (screen->pixels.isEmpty())
            return;
        Coverage coverage(screen->pixels);
        inkWalls(coverage, walls, screen->frame);
        coverage.paint(painter, theme.wall);
        return;
    }
    const bool blunt = walls.look == Look::SolidBlocks && lattice.shape() == Shape::Square;
    const QTransform place(frame.scale, 0, 0, frame.scale, frame.origin.x(), frame.origin.y());
    painter.strokePath(place.map(wallPath(walls)), QPen(theme.wall, 2 * walls.radius() * frame.scale,
                                                        Qt::SolidLine, blunt ? Qt::SquareCap : Qt::RoundCap));
}

void paintPlay(QPainter& painter, const MazeGame& game, const QRectF& area, const Theme& theme, Look look) {
    const Maze& maze = game.maze();
    const Frame frame = Frame::fitting(maze.lattice, area);
    const double side = std::max(frame.scale * (look == Look::ThinWalls ? 0.8 : 0.5), 10.0);
    const auto boxAt = [&](int cell) {
        return QRectF(frame.map(centreOf(maze.lattice, cell)) - QPointF(side, side) / 2, QSizeF(side, side));
    };
    paintBand(painter, maze.lattice, frame, {game.trail()}, faded(theme.accent, 0.22));
    for (const int goal : maze.goals)
        paintPlainGoal(painter, boxAt(goal), theme);
    paintPlainPlayer(painter, boxAt(game.player()), theme);
}

} // namespace puzzlebox::maze

namespace puzzlebox {

QSizeF mazeExtent(const Game& game) {
    return maze::drawingExtent(static_cast<const maze::MazeGame&>(game).maze().lattice);
}

void paintMazePuzzle(QPainter& painter, const Game& game, const QRectF& area, const Theme& theme,
                     bool withSolution) {
    using namespace maze;
    const MazeGame fresh(static_cast<const MazeGame&>(game).sharedMaze());
    const Maze& puzzle = fresh.maze();
    paintWalls(painter, {puzzle}, area, theme);
    if (withSolution)
        paintBand(painter, puzzle.lattice, Frame::fitting(puzzle.lattice, area), {shortestRoute(puzzle)},
                  theme.green);
    paintPlay(painter, fresh, area, theme, Look::ThinWalls);
}

} // namespace puzzlebox
