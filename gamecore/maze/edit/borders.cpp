#include "gamecore/maze/edit/borders.h"

#include "gamecore/maze/model/geometry.h"
#include "gamecore/maze/model/plane.h"

namespace puzzlebox::maze {
namespace {

bool isSameCorner(QPointF one, QPointF other) {
    return (one - other).manhattanLength() < 0.01;
}

/// The cells under and just around a point, so that a line along the outer wall's inside is not lost.
std::vector<int> cellsAround(const Maze& maze, QPointF point) {
    constexpr double reach = 0.3;
    std::vector<int> cells;
    for (const QPointF shift :
         {QPointF(), {-reach, -reach}, {reach, -reach}, {-reach, reach}, {reach, reach}})
        if (const auto cell = cellUnder(maze, point + shift); cell && std::ranges::count(cells, *cell) == 0)
            cells.push_back(*cell);
    return cells;
}

/// A corner catches only a pointer that comes near, so a shaky line does not hop between two rows.
std::optional<QPointF> cornerNear(const Maze& maze, QPointF point) {
    double least = maze.lattice.shape() == Shape::Triangle ? 0.7 : 0.45;
    std::optional<QPointF> nearest;
    for (const int cell : cellsAround(maze, point))
        forEachSide(maze.inner[cell], [&](int side) {
            const QLineF border = borderOf(maze.lattice, maze.lattice.placeOf(cell), side);
            for (const QPointF corner : {border.p1(), border.p2()})
                if (normOf(corner - point) < least) {
                    least = normOf(corner - point);
                    nearest = corner;
                }
        });
    return nearest;
}

std::optional<Passage> borderJoining(const Maze& maze, QPointF from, QPointF to) {
    std::optional<Passage> found;
    for (const int cell : cellsAround(maze, (from + to) / 2))
        forEachSide(maze.inner[cell], [&](int side) {
            const QLineF border = borderOf(maze.lattice, maze.lattice.placeOf(cell), side);
            if ((isSameCorner(border.p1(), from) && isSameCorner(border.p2(), to)) ||
                (isSameCorner(border.p2(), from) && isSameCorner(border.p1(), to)))
                found = Passage{cell, side};
        });
    return found;
}

} // namespace

std::optional<int> cellUnder(const Maze& maze, QPointF point) {
    const auto cell = cellAt(maze.lattice, point);
    return cell && maze.has(*cell) ? cell : std::nullopt;
}

std::optional<Passage> borderBetween(const Maze& maze, int from, int to) {
    for (int side = 0; side < sideCount; ++side)
        if ((maze.inner[from] & sideBit(side)) && maze.lattice.neighbour(from, side) == to)
            return Passage{from, side};
    return std::nullopt;
}

std::optional<Passage> borderNear(const Maze& maze, QPointF point) {
    const auto cell = cellUnder(maze, point);
    if (!cell)
        return std::nullopt;
    const Point place = maze.lattice.placeOf(*cell);
    double least = std::numeric_limits<double>::max();
    int nearest = 0;
    forEachSide(maze.lattice.outline(place), [&](int side) {
        const QLineF border = borderOf(maze.lattice, place, side);
        if (const double away = normOf(offsetFromLine(point, border.p1(), border.p2())); away < least) {
            least = away;
            nearest = side;
        }
    });
    return (maze.inner[*cell] & sideBit(nearest)) != 0 ? std::optional(Passage{*cell, nearest})
                                                       : std::nullopt;
}

std::vector<Passage> bordersAlong(const Maze& maze, const Stroke& stroke) {
    std::vector<Passage> borders;
    std::optional<QPointF> last;
    for (const QPointF point : filledIn(stroke)) {
        const auto corner = cornerNear(maze, point);
        if (!corner || (last && isSameCorner(*last, *corner)))
            continue;
        if (const auto border = last ? borderJoining(maze, *last, *corner) : std::nullopt)
            borders.push_back(*border);
        last = corner;
    }
    return borders;
}

std::vector<Passage> bordersCrossed(const Maze& maze, const std::vector<int>& cells) {
    std::vector<Passage> crossed;
    const auto step = [&](int from, int to) {
        const auto border = borderBetween(maze, from, to);
        if (border && !crossed.empty() && crossed.back().cell == to &&
            crossed.back().side == opposite(border->side))
            crossed.pop_back();
        else if (border)
            crossed.push_back(*border);
        return border.has_value();
    };
    for (size_t index = 1; index < cells.size(); ++index) {
        const int from = cells[index - 1];
        bool arrived = step(from, cells[index]);
        forEachSide(maze.inner[from], [&](int side) {
            const int between = maze.lattice.neighbour(from, side);
            if (!arrived && borderBetween(maze, between, cells[index]))
                arrived = step(from, between) && step(between, cells[index]);
        });
    }
    return crossed;
}

} // namespace puzzlebox::maze
