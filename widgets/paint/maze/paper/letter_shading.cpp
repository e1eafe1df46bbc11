#include "widgets/paint/maze/paper/letter_shading.h"

#include "widgets/paint/maze/geometry/walls.h"
#include "widgets/paint/paper/ink.h"

#include <QPainter>
#include <QPainterPath>

namespace puzzlebox::maze {

void shadeLetters(QPainter& painter, const Maze& maze, const Stencil& letters, const Frame& frame) {
    const Size size = maze.lattice.size();
    const auto isLetter = [&](Point place) {
        return std::ranges::any_of(
            std::array{Point{1, 1}, Point{3, 1}, Point{1, 3}, Point{3, 3}}, [&](Point quarter) {
                return letters.dark[letters.size.cellAt(
                    {(4 * place.x + quarter.x) * letters.size.columns / (4 * size.columns),
                     (4 * place.y + quarter.y) * letters.size.rows / (4 * size.rows)})];
            });
    };
    // One path, so that no seam shows between its cells.
    QPainterPath cells;
    cells.setFillRule(Qt::WindingFill);
    for (int y = 0; y < size.rows; ++y)
        forEachStretch(
            0, size.columns,
            [&](int x) {
                return maze.has(size.cellAt({x, y})) && isLetter({x, y});
            },
            [&](int from, int to) {
                cells.addRect({frame.map(QPointF(from, y)), frame.map(QPointF(to, y + 1))});
            });
    painter.fillPath(cells, book::tint);
}

} // namespace puzzlebox::maze
