#pragma once

#include "gamecore/maze/model/maze.h"
#include "widgets/paint/maze/characters.h"
#include "widgets/paint/maze/geometry/maze_frame.h"

class QPainter;

/// A winding maze as it is printed. Rooms and widths are in millimetres, and enemies are left out.
namespace puzzlebox::maze {

/// Its scale is the clear width of the paths. A `Spec::room` of `windingRoom` gives at least `pathWidth`.
Frame windingFrameIn(const Maze& maze, const QRectF& room);
QSizeF windingRoom(QSizeF room, double pathWidth);
/// An answer has no picture around it, so its paths fill the room.
Frame windingAnswerFrameIn(const Maze& maze, const QRectF& room);

/// A scene has a traveller and a goal of its own, and takes no notice of `pair`.
void paintWindingSheet(QPainter& painter, const Maze& maze, const QRectF& room, const PaperCharacters& pair,
                       bool inColour);
/// The paths and the way through, without the picture.
void paintWindingAnswer(QPainter& painter, const Maze& maze, const QRectF& room, const PaperCharacters& pair,
                        bool inColour);

} // namespace puzzlebox::maze
