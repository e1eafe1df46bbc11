#include "widgets/paint/maze/paper/winding_sheet.h"

#include "gamecore/maze/solver/route.h"
#include "widgets/paint/maze/items_painter.h"
#include "widgets/paint/maze/route_painter.h"
#include "widgets/paint/maze/winding/picture_painter.h"
#include "widgets/paint/paper/ink.h"

#include <QPainter>

namespace puzzlebox::maze {
namespace {

/// Kept free all round, for half the width of the picture's border.
constexpr QMarginsF windingMargins(0.5, 0.5, 0.5, 0.5);

QRectF boundsOf(const std::vector<QPointF>& points) {
    return QPolygonF(QList<QPointF>(points.begin(), points.end())).boundingRect();
}

void paintThings(QPainter& painter, const Maze& maze, const Frame& frame, const PaperCharacters& pair,
                 bool inColour) {
    const Theme& theme = book::paperTheme(inColour);
    for (const int star : maze.stars)
        book::paintStar(painter, squareAround(frame.map(centreOf(maze.lattice, star)), frame.scale * 1.25),
                        inColour ? theme.amber : Qt::white);
    for (int lock = 0; lock < std::ssize(maze.locks); ++lock) {
        paintLargeKey(painter, pathPlaceOf(maze, maze.locks[lock].key, frame), lock, theme);
        paintBarrier(painter, pathPlaceOf(maze, maze.locks[lock].door, frame), lock, false, theme);
    }
    const Characters figures = charactersIn(maze, {.hero = pair.hero, .goal = pair.goal});
    book::paintFigure(painter, figures.hero, frame.map(maze.lattice.network().traveller), inColour);
    book::paintFigure(painter, figures.goal, frame.map(maze.lattice.network().goal), inColour);
}

} // namespace

Frame windingFrameIn(const Maze& maze, const QRectF& room) {
    const QRectF picture = fitted(extentOf(maze.lattice), room - windingMargins);
    return {picture.topLeft(), picture.width() / extentOf(maze.lattice).width()};
}

Frame windingAnswerFrameIn(const Maze& maze, const QRectF& room) {
    const Network& network = maze.lattice.network();
    QRectF shown = boundsOf(network.places).adjusted(-1, -1, 1, 1) | network.traveller | network.goal;
    for (const Contour& contour : network.silhouette)
        shown |= boundsOf(contour);
    const QRectF place = fitted(shown.size(), room - windingMargins);
    const double scale = place.width() / shown.width();
    return {place.topLeft() - shown.topLeft() * scale, scale};
}

QSizeF windingRoom(QSizeF room, double pathWidth) {
    return (QRectF({}, room) - windingMargins).size() / pathWidth;
}

void paintWindingSheet(QPainter& painter, const Maze& maze, const QRectF& room, const PaperCharacters& pair,
                       bool inColour) {
    const Frame frame = windingFrameIn(maze, room);
    paintPicture(painter, maze, frame, {inColour ? Inking::Colour : Inking::LineArt});
    paintThings(painter, maze, frame, pair, inColour);
}

void paintWindingAnswer(QPainter& painter, const Maze& maze, const QRectF& room, const PaperCharacters& pair,
                        bool inColour) {
    const Frame frame = windingAnswerFrameIn(maze, room);
    paintPicture(painter, maze, frame, {.inking = Inking::LineArt, .isBare = true});
    const Route route = answerRoute(maze);
    paintBand(painter, maze.lattice, frame, {route, 0.5}, inColour ? Theme::light().red : book::darkGrey);
    paintThings(painter, maze, frame, pair, inColour);
}

} // namespace puzzlebox::maze
