#include "widgets/paint/maze/paper/maze_sheet.h"

#include "gamecore/maze/solver/route.h"
#include "widgets/paint/maze/geometry/walls.h"
#include "widgets/paint/maze/hidden_picture_painter.h"
#include "widgets/paint/maze/paper/compact_strokes.h"
#include "widgets/paint/maze/paper/lock_places.h"
#include "widgets/paint/maze/route_painter.h"
#include "widgets/paint/paper/ink.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {
namespace {

/// The outer wall is bolder, which is what makes an outline read as a heart or a name.
constexpr double outerBoldness = 1.6;
constexpr double boldestWall = 1.5;
/// With cells smaller than this, what lies in them needs help to be seen.
constexpr double finePitch = 5;

double wallWidth(double pitch) {
    return std::min(0.1 + pitch * 0.065, boldestWall);
}

double figureSide(QSizeF room) {
    return std::clamp(std::min(room.height() * 0.135, room.width() * 0.2), 8.0, 32.0);
}

double arrowLength(QSizeF room) {
    return std::max(figureSide(room) * 0.2, 2.5);
}

/// The narrowest passage of a shape, in cells: a hexagon's side, or the inner edge of a ring's cell.
double narrowestGap(Shape shape) {
    return shape == Shape::Hex ? std::numbers::inv_sqrt3 : (shape == Shape::Circle ? 0.85 : 1);
}

double corridorAt(Shape shape, double pitch) {
    return narrowestGap(shape) * pitch - wallWidth(pitch) * outerBoldness;
}

QPointF unit(QPointF vector) {
    return vector / std::hypot(vector.x(), vector.y());
}

Maze withoutInnerWalls(Maze maze) {
    maze.open = maze.inner;
    return maze;
}

Maze withoutOuterWall(Maze maze) {
    for (size_t cell = 0; cell < maze.open.size(); ++cell)
        maze.open[cell] |= static_cast<Sides>(~maze.inner[cell]);
    return maze;
}

} // namespace

MazeSheet::MazeSheet(Maze maze)
    : maze_(std::move(maze)), bounds_(wallPath({withoutInnerWalls(maze_)}).boundingRect()) {
    maze_.patrols.clear();
    ends_.push_back(endAt(maze_.start, {-0.1, -1}));
    for (const int goal : maze_.goals)
        ends_.push_back(endAt(goal, {0.1, 1}));
}

MazeSheet::End MazeSheet::endAt(int cell, QPointF liking) const {
    const Lattice& lattice = maze_.lattice;
    const Point place = lattice.placeOf(cell);
    End end{cell, {}, centreOf(lattice, cell)};
    forEachSide(lattice.outline(place) & ~maze_.inner[cell], [&](int side) {
        const QLineF border = borderOf(lattice, place, side);
        QPointF door = border.center();
        if (const QPointF hub = centreOf(lattice, 0); lattice.shape() == Shape::Circle && side > West)
            door = hub + unit(door - hub) * QLineF(hub, border.p1()).length();
        const QPointF outward = unit(door - centreOf(lattice, cell));
        const bool isAtTop = std::abs(outward.y()) > 0.3 ? outward.y() < 0 : door.y() < bounds_.center().y();
        if (!end.side || QPointF::dotProduct(outward - end.outward, liking) > 0)
            end = {cell, side, door, outward, isAtTop};
    });
    return end;
}

QSizeF MazeSheet::roomForWalls(QSizeF room) {
    return room - QSizeF(2, 2 * (figureSide(room) + arrowLength(room)) + 2);
}

Size MazeSheet::largestSize(Shape shape, QSizeF room, double corridor) {
    double pitch = corridor;
    while (corridorAt(shape, pitch) < corridor)
        pitch += 0.01;
    const double slantingArrows = shape == Shape::Square ? 0 : 2 * arrowLength(room);
    const QSizeF cells = (roomForWalls(room) - QSizeF(slantingArrows, 0)) / pitch;
    const auto atLeastTwo = [](double count) { return std::max(2, static_cast<int>(count)); };
    if (shape == Shape::Circle) {
        const int rings = atLeastTwo(std::min(cells.width(), cells.height()) / 2 + 1 - Lattice::hubRadius);
        return {rings, rings};
    }
    const QSizeF step = pitchOf(shape);
    const QSizeF rim = extentOf(Lattice(shape, {2, 2})) - step * 2;
    return {atLeastTwo((cells - rim).width() / step.width()),
            atLeastTwo((cells - rim).height() / step.height())};
}

Frame MazeSheet::frameWithin(const QRectF& room, double band, double arrow) const {
    QMarginsF kept;
    for (const End& end : ends_) {
        if (!end.side)
            continue;
        if (end.isAtTop)
            kept.setTop(band);
        else
            kept.setBottom(band);
        // A slanting arrow may stick out at the side.
        const double inside = bounds_.width() / 2 - std::abs(end.door.x() - bounds_.center().x());
        const double sideways = std::max(kept.left(), std::abs(end.outward.x()) * arrow -
                                                          inside * room.width() / bounds_.width());
        kept = {sideways, kept.top(), sideways, kept.bottom()};
    }
    const QRectF walls = fitted(bounds_.size(), room - (kept + 1));
    const double scale = walls.width() / bounds_.width();
    return {walls.topLeft() - bounds_.topLeft() * scale, scale};
}

Frame MazeSheet::frameIn(const QRectF& room) const {
    const double arrow = arrowLength(room.size());
    return frameWithin(room, figureSide(room.size()) + arrow, arrow);
}

Frame MazeSheet::answerFrameIn(const QRectF& room) const {
    const double arrow = arrowLength(room.size());
    return frameWithin(room, arrow, arrow);
}

double MazeSheet::corridorIn(QSizeF room) const {
    return corridorAt(maze_.lattice.shape(), frameIn({{0, 0}, room}).scale);
}

// As near to its door as it can stand without touching a wall, and larger where the maze leaves room.
QRectF MazeSheet::figureBox(const End& end, const Frame& frame, const QRectF& room) const {
    const Lattice& lattice = maze_.lattice;
    const QPointF door = frame.map(end.door);
    if (!end.side)
        return squareAround(door,
                            frame.scale * (lattice.shape() == Shape::Circle && end.cell == 0 ? 1.15 : 0.74));
    const double arrow = arrowLength(room.size());
    const double up = end.isAtTop ? -1 : 1;
    const double roomsEdge = end.isAtTop ? room.top() : room.bottom();
    const double wallsEdge = frame.map(end.isAtTop ? bounds_.topLeft() : bounds_.bottomLeft()).y();
    const double usual = figureSide(room.size());
    const double side = std::clamp(std::abs(roomsEdge - wallsEdge) - arrow - 1, usual, usual * 1.7);
    const double reach = frame.scale * (lattice.shape() == Shape::Triangle ? 1 : 0.6);
    const QPointF tail = door + end.outward * arrow;
    QRectF best;
    for (const double aside : {0.0, 0.2, 0.4, 0.6}) {
        const double x =
            std::clamp(tail.x() + up * aside * side, room.left() + side / 2, room.right() - side / 2);
        double foot = up * tail.y();
        for (int cell = 0; cell < lattice.cells(); ++cell)
            if (const QPointF at = frame.map(centreOf(lattice, cell));
                maze_.has(cell) && std::abs(at.x() - x) < side / 2 + reach)
                foot = std::max(foot, std::min(up * at.y() + reach, up * wallsEdge) + 1);
        const QRectF box = squareAround({x, up * (foot + 0.5 + side / 2)}, side);
        if (best.isNull() || QLineF(box.center(), tail).length() < QLineF(best.center(), tail).length())
            best = box;
    }
    return best;
}

// Small cells cannot hold a large key, so its shape is repeated under the walls.
void MazeSheet::paintPatches(QPainter& painter, const Frame& frame, bool inColour) const {
    if (frame.scale >= finePitch * 1.4)
        return;
    const auto boxAt = [&](QPointF point) { return squareAround(frame.map(point), 3.2 * finePitch); };
    const Theme& theme = book::paperTheme(inColour);
    for (const int star : maze_.stars)
        paintStar(painter, boxAt(centreOf(maze_.lattice, star)), mix(Qt::white, theme.amber, 0.35));
    for (int lock = 0; lock < std::ssize(maze_.locks); ++lock) {
        paintLockPatch(painter, boxAt(keyPlace(maze_, maze_.locks[lock].key).middle), lock, theme);
        for (const PathPlace& place : doorPlaces(maze_, maze_.locks[lock].door))
            paintLockPatch(painter, boxAt(place.middle), lock, theme);
    }
}

void MazeSheet::paintWalls(QPainter& painter, const Frame& frame, const QColor& inner) const {
    const double width = wallWidth(frame.scale);
    const Shape shape = maze_.lattice.shape();
    strokeCompactly(painter, wallPath({withoutOuterWall(maze_)}), shape, frame, roundPen(width, inner));
    Maze outline = withoutInnerWalls(maze_);
    for (const End& end : ends_)
        if (end.side)
            outline.open[end.cell] |= sideBit(*end.side);
    strokeCompactly(painter, wallPath({outline}), shape, frame, roundPen(width * outerBoldness));
}

void MazeSheet::paintItems(QPainter& painter, const Frame& frame, bool inColour) const {
    const Theme& theme = book::paperTheme(inColour);
    for (const int star : maze_.stars)
        book::paintStar(painter, squareAround(frame.map(centreOf(maze_.lattice, star)), frame.scale * 0.8),
                        inColour ? theme.amber : QColor(Qt::white));
    const auto onPaper = [&](const PathPlace& place) {
        return PathPlace{frame.map(place.middle), place.heading, place.width * frame.scale};
    };
    for (int lock = 0; lock < std::ssize(maze_.locks); ++lock) {
        paintLargeKey(painter, onPaper(keyPlace(maze_, maze_.locks[lock].key)), lock, theme);
        for (const PathPlace& place : doorPlaces(maze_, maze_.locks[lock].door))
            paintBarrier(painter, onPaper(place), lock, false, theme);
    }
}

void MazeSheet::paintArrows(QPainter& painter, const Frame& frame, double length) const {
    painter.setPen(roundPen(length * 0.13));
    for (const End& end : ends_) {
        if (!end.side)
            continue;
        const bool leadsIn = &end == &ends_.front();
        const QPointF inner = frame.map(end.door) + end.outward * length * 0.12;
        const QPointF outer = frame.map(end.door) + end.outward * length * 0.9;
        const QPointF tip = leadsIn ? inner : outer;
        const QPointF back = end.outward * length * (leadsIn ? 0.3 : -0.3);
        const QPointF across(back.y(), -back.x());
        painter.drawLine(inner, outer);
        painter.drawPolyline(QPolygonF({tip + back + across, tip, tip + back - across}));
    }
}

void MazeSheet::paint(QPainter& painter, const QRectF& room, const PaperCharacters& pair,
                      bool inColour) const {
    const Frame frame = frameIn(room);
    paintPatches(painter, frame, inColour);
    paintWalls(painter, frame, book::black);
    paintItems(painter, frame, inColour);
    paintArrows(painter, frame, arrowLength(room.size()));
    for (const End& end : ends_)
        book::paintFigure(painter, &end == &ends_.front() ? pair.hero : pair.goal,
                          figureBox(end, frame, room), inColour);
}

void MazeSheet::paintAnswer(QPainter& painter, const QRectF& room, bool inColour) const {
    const Frame frame = answerFrameIn(room);
    const Route route = answerRoute(maze_);
    const double width = std::min(narrowestGap(maze_.lattice.shape()) * 0.5, 3 / frame.scale);
    // Among fine walls a grey way is lost, so there the two change places.
    const bool isFine = frame.scale < finePitch * 0.7;
    const QColor ink = inColour ? mix(Theme::light().red, Qt::white, isFine ? 0 : 0.3)
                                : (isFine ? book::black : book::midGrey);
    const QColor way = maze_.picture.isEmpty() ? ink : mix(ink, Qt::white, 0.55);
    // Measured from the first cell's middle, a way among squares has whole coordinates too.
    const QPointF shift = maze_.lattice.shape() == Shape::Square ? centreOf(maze_.lattice, 0) : QPointF();
    strokeCompactly(painter, bandPath(maze_.lattice, {route}).translated(-shift), maze_.lattice.shape(),
                    {frame.map(shift), frame.scale}, roundPen(width * frame.scale, way));
    for (const End& end : ends_) {
        const QPointF middle = frame.map(centreOf(maze_.lattice, end.cell));
        painter.setPen(roundPen(width * frame.scale, way));
        if (!end.side)
            book::paintStar(painter, squareAround(middle, frame.scale * 0.8), book::black);
        else if (!route.empty() && (end.cell == route.front() || end.cell == route.back()))
            painter.drawLine(middle, frame.map(end.door - end.outward * width / 2));
    }
    paintHiddenPicture(painter, maze_, frame, ink);
    paintWalls(painter, frame, isFine ? book::midGrey : book::black);
    paintItems(painter, frame, inColour);
    paintArrows(painter, frame, arrowLength(room.size()));
}

} // namespace puzzlebox::maze
