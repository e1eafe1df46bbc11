#pragma once

#include "gamecore/maze/model/maze.h"
#include "widgets/paint/maze/characters.h"

class QPainter;

/// A winding maze as it is printed. Rooms and widths are in millimetres, and enemies are left out.
namespace puzzlebox::maze {

/// The clear width of its paths. A `Spec::room` of `windingRoom` gives at least `pathWidth`.
double pathWidthIn(const Maze& maze, QSizeF room);
QSizeF windingRoom(QSizeF room, double pathWidth);

/// A scene has a traveller and a goal of its own, and takes no notice of `pair`.
void paintWindingSheet(QPainter& painter, const Maze& maze, const QRectF& room, const PaperCharacters& pair,
                       bool inColour);
/// The paths and the way through, without the picture.
void paintWindingAnswer(QPainter& painter, const Maze& maze, const QRectF& room, const PaperCharacters& pair,
                        bool inColour);

} // namespace puzzlebox::maze
