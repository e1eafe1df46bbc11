#include "widgets/maze/maze_child_board.h"

#include "widgets/paint/art.h"
#include "widgets/paint/playroom.h"

namespace puzzlebox::maze {

MazeChildBoard::MazeChildBoard(const ViewContext& context) : view_(context) {
    connect(&view_.coach(), &MazeCoach::hinted, this, [this] { trace(view_.coach().hint()); });
    // Cornered by an enemy, the child can only go back.
    connect(&view_.coach(), &MazeCoach::foundNoWay, this, [this] {
        if (const Route& trail = view_.game().trail(); trail.size() > 1)
            trace(std::array{trail.back(), trail[trail.size() - 2]});
    });
}

void MazeChildBoard::trace(std::span<const int> cells) {
    QPolygonF gesture;
    for (const int cell : cells)
        gesture << view_.frame().map(centreOf(view_.game().maze().lattice, cell));
    emit wayShown(gesture);
}

void MazeChildBoard::paintAside(QPainter& painter, const QRectF& area) const {
    const QString goal = view_.moment().pair.goal;
    const int stars = view_.game().starsHeld();
    const double starRoom = stars == 0 ? 0 : area.height() * 0.3;
    paintArt(painter, goal.isEmpty() ? "characters/plain-flag" : goal,
             fitted({1, 1}, area.adjusted(0, 0, 0, -starRoom)).toRect());
    for (const QRectF& box : boxesIn(area.adjusted(0, area.height() - starRoom, 0, 0), stars))
        paintArt(painter, "icons/star", box.toRect(), Theme::light().amber);
}

} // namespace puzzlebox::maze
