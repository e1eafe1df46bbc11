#pragma once

#include "gamecore/maze/model/maze.h"
#include "widgets/paint/maze/geometry/maze_frame.h"
#include "widgets/paint/theme.h"

#include <QRectF>

class QPainter;

/// The small things that lie in a maze. Most fill a square box.
namespace puzzlebox::maze {

QColor faded(QColor colour, double opacity);

void paintStar(QPainter& painter, const QRectF& box, const QColor& colour);

/// A key and its door share a colour, and a shape that does not depend on seeing colour.
void paintKey(QPainter& painter, const QRectF& box, int lock, const Theme& theme);
void paintDoor(QPainter& painter, const QRectF& box, int lock, bool unlocked, const Theme& theme);

/// A place in a path, which may run any way. Keys and doors that are painted there are as large as it allows.
struct PathPlace {
    QPointF middle;
    QPointF heading; ///< Along the path. Its length does not matter.
    double width = 0;
};

/// The place of a cell in a winding maze. In a dead end it heads for the way out.
PathPlace pathPlaceOf(const Maze& maze, int cell, const Frame& frame, double leastWidth = 0);

/// A door as a gate of planks from wall to wall, with its key's shape on it. Unlocked, only its ends remain.
void paintBarrier(QPainter& painter, const PathPlace& place, int lock, bool unlocked, const Theme& theme);
/// A key whose bow fills the path at that place, and whose shaft lies along the heading.
void paintLargeKey(QPainter& painter, const PathPlace& place, int lock, const Theme& theme);
/// The shape that a key and its door share, in a pale tint: what lies on it is found from afar.
void paintLockPatch(QPainter& painter, const QRectF& box, int lock, const Theme& theme);

/// A way that a key may choose.
void paintArrow(QPainter& painter, const QRectF& box, QPointF heading, const Theme& theme);
/// A hint to stand still for a step.
void paintWaitSign(QPainter& painter, const QRectF& box, const Theme& theme);

/// The player and the goal where no character is chosen: a blue ball and a red flag.
void paintPlainPlayer(QPainter& painter, const QRectF& box, const Theme& theme);
void paintPlainGoal(QPainter& painter, const QRectF& box, const Theme& theme);

} // namespace puzzlebox::maze
