#include "widgets/paint/maze/maze_painter.h"

#include "widgets/paint/art.h"
#include "widgets/paint/maze/play_painter.h"
#include "widgets/paint/maze/raster/wall_ink.h"
#include "widgets/paint/maze/winding/curves.h"
#include "widgets/paint/maze/winding/paths_painter.h"
#include "widgets/paint/maze/winding/picture_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {

void paintCells(QPainter& painter, const Maze& maze, const std::vector<bool>& marks, bool marked,
                const QRectF& area, const QColor& colour) {
    if (maze.lattice.isWinding()) {
        std::vector<bool> tinted = marks;
        if (!marked)
            tinted.flip();
        const Frame frame = Frame::fitting(maze.lattice, area);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const QPainterPath& curve : pathCurves(maze, &tinted))
            painter.strokePath(frame.map(curve), roundPen(0.7 * frame.scale, colour));
        return;
    }
    const auto screen = Screen::of(painter, maze.lattice, Frame::fitting(maze.lattice, area));
    if (!screen || screen->pixels.isEmpty())
        return;
    Coverage coverage(screen->pixels);
    inkCells(coverage, maze, screen->frame, marks, marked);
    coverage.paint(painter, colour);
}

void paintWalls(QPainter& painter, const Walls& walls, const QRectF& area, const Theme& theme) {
    const Lattice& lattice = walls.maze.lattice;
    const Frame frame = Frame::fitting(lattice, area);
    if (lattice.isWinding()) {
        PictureStyle style = screenStyle(theme);
        style.seen = walls.seen;
        return paintPicture(painter, walls.maze, frame, style);
    }
    if (walls.seen)
        paintCells(painter, walls.maze, *walls.seen, false, area, mix(theme.card, theme.covered, 0.7));
    if (const auto screen = Screen::of(painter, lattice, frame)) {
        if (screen->pixels.isEmpty())
            return;
        Coverage coverage(screen->pixels);
        inkWalls(coverage, walls, screen->frame);
        coverage.paint(painter, theme.wall);
        return;
    }
    const bool blunt = walls.look == Look::SolidBlocks && lattice.shape() == Shape::Square;
    painter.strokePath(frame.map(wallPath(walls)), QPen(theme.wall, 2 * walls.radius() * frame.scale,
                                                        Qt::SolidLine, blunt ? Qt::SquareCap : Qt::RoundCap));
}

void paintMazePuzzle(QPainter& painter, const MazeGame& game, const QRectF& area, const Theme& theme,
                     bool withSolution, const Characters& pair) {
    Maze puzzle = game.maze();
    puzzle.fog = false;
    const Route solution = withSolution ? shortestRoute(puzzle) : Route();
    const MazeGame fresh(std::make_shared<const Maze>(std::move(puzzle)));
    Moment moment(fresh);
    moment.solution = solution;
    moment.pair = pair;
    paintWalls(painter, {fresh.maze()}, area, theme);
    paintPlay(painter, fresh, moment, area, theme);
}

} // namespace puzzlebox::maze
